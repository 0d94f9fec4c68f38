"""Quiet card and chip sounds, for those who have installed the ``sound`` extra."""
