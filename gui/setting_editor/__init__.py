"""Choosing, copying, editing and sharing settings."""
