"""What moves on the felt, and when."""
