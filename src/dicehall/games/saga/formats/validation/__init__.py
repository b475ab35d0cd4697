"""All that can be wrong with an almanac or a campaign whose shape is right."""
