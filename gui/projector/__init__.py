"""The public table, on a second screen."""
