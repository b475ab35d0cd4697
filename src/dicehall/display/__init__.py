"""What every game's screens share: translation, templates, the log's lines and the rulebook."""
