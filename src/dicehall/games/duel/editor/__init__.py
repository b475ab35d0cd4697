"""The workshop's editor of boards."""
