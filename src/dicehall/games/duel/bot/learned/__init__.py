"""What `hard` has learned by self-play, and how it uses that."""
