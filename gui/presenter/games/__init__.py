"""Each game’s felt and actions, in a folder named as its rules’ is."""
