"""Where dungeons come from: people's files, the built-in ones, and the generator."""
