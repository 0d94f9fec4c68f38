"""The inks, and the choices that a setting or a player makes about the cards."""

from dataclasses import dataclass
from typing import TYPE_CHECKING, Self

from PySide6.QtGui import QColor

from engine.core.cards import Suit
from engine.core.decks import DeckName

if TYPE_CHECKING:
    from engine.content.settings import Look
    from gui.preferences import Choices

IVORY = "#fbf5e4"
WHITE = "#fffdf6"
INK = "#1d1a22"
RED = "#b81f2d"
BLUE = "#1f4276"
GREEN = "#1f6b4a"
SAP = "#4f9455"
SABLE = "#2a2633"
GOLD = "#e2b04a"
BRASS = "#a87a26"
STEEL = "#d3dbe0"
WOOD = "#8a5630"
SKIN = "#f8dcbc"

_FOUR_COLOUR = {Suit.CLUBS: "#17479e", Suit.DIAMONDS: "#b54c00"}


@dataclass(frozen=True)
class CardStyle:
    deck: DeckName = "standard"
    back_colour: str = "#7a1f2b"
    back_pattern: str = "lattice"
    four_colour: bool = False
    large_indices: bool = False
    compact_below: int = 72
    """A card of fewer pixels than this has a bold index in place of its picture."""

    @classmethod
    def of(cls, deck: DeckName, look: "Look", choices: "Choices") -> Self:
        back = look.back_colour, look.back_pattern
        return cls(deck, *back, choices.four_colour, choices.large_indices)


def suit_colour(suit: Suit, style: CardStyle) -> QColor:
    """The suit's ink on ivory. With four colours, partners are still both warm or both dark."""
    if style.four_colour and suit in _FOUR_COLOUR:
        return QColor(_FOUR_COLOUR[suit])
    return QColor(RED if suit.is_red else INK)


def faded(colour: QColor | str, opacity: float) -> QColor:
    result = QColor(colour)
    result.setAlphaF(opacity)
    return result


def luminance(colour: QColor) -> float:
    """From 0 to 1, as WCAG reckons it."""
    channels = colour.redF(), colour.greenF(), colour.blueF()
    red, green, blue = (c / 12.92 if c <= 0.04 else ((c + 0.055) / 1.055) ** 2.4 for c in channels)
    return 0.2126 * red + 0.7152 * green + 0.0722 * blue
