"""Playing with the automated Dealer."""
