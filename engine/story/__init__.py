"""What is told at the table: settings, scenes and the journal."""
