"""The built-in games. Each is reached only through its `dicehall.games` entry point."""
