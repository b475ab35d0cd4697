"""Dealing with people: talk, trade, lessons and services."""
