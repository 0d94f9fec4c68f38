"""The Tale tab, for as long as the Dealer is automated."""
