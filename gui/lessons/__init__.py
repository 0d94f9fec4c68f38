"""A guided lesson for each game, on the real table."""
