"""What each kind of move is worth."""
