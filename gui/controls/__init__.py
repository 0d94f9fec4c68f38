"""Plain widgets that know no game and no session."""
