"""Entering and searching fields, and using what is found."""
