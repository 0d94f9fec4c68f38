"""English and typed text. It needs nothing else, so the window can use it before it has a game."""
