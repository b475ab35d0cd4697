"""A world for seasoned characters is one for beginners, with greater creatures, fitted to their level."""
