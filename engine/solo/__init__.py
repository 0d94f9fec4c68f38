"""Playing alone: the automated Dealer and the coach."""
