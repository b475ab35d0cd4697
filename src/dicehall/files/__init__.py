"""Reading people's files: encodings, limits, and errors with line numbers."""
