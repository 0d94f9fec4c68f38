"""The types of what a game may add to its rules: automated play, a coach, tales and a lesson."""
