"""Setting out with the automated Dealer."""
