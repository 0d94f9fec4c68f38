"""The screen that holds a table and its panels."""
