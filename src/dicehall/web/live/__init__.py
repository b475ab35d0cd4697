"""The socket of an open table, and the updates that it sends."""
