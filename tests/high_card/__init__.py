"""High Card: the least that a game must be. It is the manual's example of adding one.

The Dealer calls on a player, who plays one of three cards against the top of the deck. The higher
card wins, and a win earns a chip. Only the ``high_card`` fixture puts it on offer.
"""
