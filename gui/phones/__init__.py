"""Hands on phones: the server and its controls. Only ``switch`` loads at launch."""
