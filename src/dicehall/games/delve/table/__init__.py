"""Three Lives on the screen. Everything here works from one seat's view."""
