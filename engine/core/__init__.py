"""What every game is made of: cards, zones, chips, the state, views, commands and the journal."""
