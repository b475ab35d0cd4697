"""Building what each seat may know."""
