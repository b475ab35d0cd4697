"""The workshop's editors of campaigns and almanacs."""
