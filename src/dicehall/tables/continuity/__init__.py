"""Characters who outlive a table."""
