"""What heroes do among themselves."""
