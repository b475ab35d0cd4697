"""Getting scripts, styles and art to a browser in few bytes and few round trips."""
