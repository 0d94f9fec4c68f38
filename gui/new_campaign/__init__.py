"""Starting a campaign with a setting and characters of one’s own."""
