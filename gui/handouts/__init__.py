"""Pictures and texts that are shown to the players: the tray, and the showing."""
