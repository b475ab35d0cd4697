# Read in place of the user's own config.yaml, whose rules would answer every request with 404.
no-autoupdate: true
