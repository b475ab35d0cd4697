"""Running a tunnel program, which lends the hall an address on the internet."""
