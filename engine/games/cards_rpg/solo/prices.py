"""What things are worth, in points of damage."""

from engine.core.cards import Card
from engine.core.decks import Deck
from engine.games.cards_rpg.phases import Stance
from engine.games.cards_rpg.scoring import worth

BEATING_A_TASK = 12.0
A_FINISHING_BLOW = 4.0
A_CARD_OF_HEALTH = 0.5
URGENCY = 3.0
"""A character is worn down by every card played, so must press harder than the GM."""
_A_PIP_ABOVE_MIDDLING = 0.35
_A_PIP_BELOW_MIDDLING = 0.1
_A_CARD_OUT_OF_SUIT = -0.8
_MIDDLING = 8


def keepsake(card: Card, deck: Deck, stance: Stance) -> float:
    """How much better it is to hold than the card that would replace it."""
    pips = worth(card, deck) - _MIDDLING
    edge = pips * (_A_PIP_ABOVE_MIDDLING if pips > 0 else _A_PIP_BELOW_MIDDLING)
    is_useful = card.suit in (None, *stance.attack, *stance.defence)
    return edge if is_useful else edge / 2 + _A_CARD_OUT_OF_SUIT
