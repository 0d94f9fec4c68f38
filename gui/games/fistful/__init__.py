"""A Fistful of Aces: the Dealer’s panels and the character sheet."""
