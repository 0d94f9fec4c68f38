"""What the table shows and offers, with no Qt: the laptop, the projector and tests all use it."""
