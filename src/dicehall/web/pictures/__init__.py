"""Who may see which picture, and cutting out the part that they may."""
