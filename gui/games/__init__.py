"""Each game’s own widgets, in a folder named as its rules’ is."""
