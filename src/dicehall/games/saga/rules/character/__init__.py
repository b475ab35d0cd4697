"""Making a character, and what one owns and learns."""
