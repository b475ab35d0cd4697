"""The hall in a browser, and its JSON routes."""
