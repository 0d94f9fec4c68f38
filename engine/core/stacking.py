"""Stacked decks: named cards put where a lesson or a test needs them."""

from collections.abc import Mapping

from engine.core.cards import Card, parse_cards
from engine.core.table import Table
from engine.core.zones import DECK, ZoneId, hand, kind_of, owner_of

_Place = tuple[ZoneId, int]


def stack(table: Table, cards: Mapping[str, str]) -> None:
    """Swap cards into zones, each of which keeps its size. A seat stands for its hand.

    ``{"p1": "7H JK", "deck": "2C 3C"}`` puts two cards first in a hand, and has the 2 drawn next.
    """
    piles, placed = table.zones, set[_Place]()
    for name, text in cards.items():
        zone = name if name in piles else hand(name)
        wanted, size = parse_cards(text), table.count(zone)
        if len(wanted) > size:
            raise ValueError(f"{zone} holds only {size} cards")
        places = reversed(range(size)) if kind_of(zone) == DECK else range(size)
        for card, place in zip(wanted, places, strict=False):
            source, at = _find(card, table, zone, placed)
            piles[source].cards[at] = piles[zone].cards[place]
            piles[zone].cards[place] = card
            if card in piles[source].shown and source != zone:
                piles[source].shown.remove(card)
            placed.add((zone, place))


def _find(card: Card, table: Table, target: ZoneId, placed: set[_Place]) -> _Place:
    """The copy whose loss matters least. Where seats have their own decks, none changes owner."""
    piles = table.zones
    sources = [zone for zone in piles if DECK in piles or owner_of(zone) == owner_of(target)]
    for zone in sorted(sources, key=lambda zone: (zone != target, kind_of(zone) != DECK)):
        for place, found in enumerate(piles[zone].cards):
            if found == card and (zone, place) not in placed:
                return zone, place
    raise ValueError(f"No {card} is left for {target}; the second joker is JK2")
