"""Odds, hints and the review, in the window."""
