"""Exact chances, from the rules themselves run with branching dice."""
