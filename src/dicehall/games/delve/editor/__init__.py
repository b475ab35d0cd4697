"""The workshop's editor of dungeons."""
