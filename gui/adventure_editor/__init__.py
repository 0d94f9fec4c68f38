"""What the Dealer makes ready before the evening: scenes, their cast and their challenges."""
