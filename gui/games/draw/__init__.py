"""Draw!: the Dealer’s panels and the character sheet."""
