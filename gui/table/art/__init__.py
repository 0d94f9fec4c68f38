"""Cards, chips and felt, drawn as vectors from parts."""

from gui.table.art.cards import card_pixmap, paint_card
from gui.table.art.chips import paint_chip, paint_chips
from gui.table.art.felt import felt_colour, paint_felt
from gui.table.art.stock import ASPECT
from gui.table.art.style import CardStyle, suit_colour
from gui.table.art.suits import suit_path

__all__ = [
    "ASPECT",
    "CardStyle",
    "card_pixmap",
    "felt_colour",
    "paint_card",
    "paint_chip",
    "paint_chips",
    "paint_felt",
    "suit_colour",
    "suit_path",
]
