"""Campaigns and settings as files."""
