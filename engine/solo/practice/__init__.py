"""Drills against the automated Dealer: deals, verdicts, puzzles and progress."""
