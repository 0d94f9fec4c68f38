"""The rules of the games, with no Qt."""
