"""The Scenes tab."""
