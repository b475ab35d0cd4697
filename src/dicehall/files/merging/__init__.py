"""Bringing together two versions of content that have grown from one."""
