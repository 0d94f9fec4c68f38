"""The tabs beside the table, and what each game’s own are built from."""
