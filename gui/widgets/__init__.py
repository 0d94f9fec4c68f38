"""Parts that every game and screen shares."""
