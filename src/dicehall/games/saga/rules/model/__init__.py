"""The things that a campaign is made of."""
