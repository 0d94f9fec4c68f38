"""Playing without a GM, in any game: the automated Dealer, its adventures and the record."""
