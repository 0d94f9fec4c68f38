"""CARDS: what lies on the felt, and what each seat is offered."""
