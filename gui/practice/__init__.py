"""Drills against the automated Dealer, with a verdict on each decision."""
