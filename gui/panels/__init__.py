"""The tabs beside the table that every game has."""
