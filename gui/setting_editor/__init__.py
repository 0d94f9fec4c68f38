"""Choosing, making, editing, importing and exporting settings."""
