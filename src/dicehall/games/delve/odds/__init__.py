"""Exact chances, from the rules themselves run with branching dice: of one move, and of best play."""
