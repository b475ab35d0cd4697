"""The HTTP routes, one module for each page or subject. None imports another."""
