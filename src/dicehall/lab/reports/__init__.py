"""From an experiment's results to a report, in each format."""
