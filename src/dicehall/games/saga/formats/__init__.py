"""The files of Wayfarers: the almanac, and the campaigns that build on it."""
