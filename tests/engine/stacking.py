"""Stacked decks for any game: put named cards where a test needs them."""

from contextlib import contextmanager

from engine import parse_cards
from engine.zones import DECK, hand, kind_of, owner_of


@contextmanager
def editing(campaign):
    """Change the state behind the rules' back. It must be valid again afterwards."""
    state = campaign.rules.state.model_validate_json(campaign.snapshot)
    yield state
    campaign._adopt(state.model_dump_json().encode())


def stack(campaign, zones=None, /, **named):
    """Swap cards into zones, each of which keeps its size.

    ``stack(campaign, p1="7H JK", dealer="AS", deck="2C 3C")`` puts those cards first in two
    hands, and has the 2 drawn next. Any other zone goes in a mapping: ``{"deck/p1": "KS"}``.
    A card named in one call stays put only if later calls do not ask for it elsewhere.
    """
    with editing(campaign) as state:
        piles, placed = state.table.zones, set()
        for name, text in ((zones or {}) | named).items():
            zone = name if name in piles else hand(name)
            cards, size = parse_cards(text), len(piles[zone].cards)
            assert len(cards) <= size, f"{zone} holds only {size} cards"
            places = reversed(range(size)) if kind_of(zone) == DECK else range(size)
            for card, place in zip(cards, places, strict=False):
                source, at = _find(card, piles, zone, placed)
                piles[source].cards[at] = piles[zone].cards[place]
                piles[zone].cards[place] = card
                if card in piles[source].shown and source != zone:
                    piles[source].shown.remove(card)
                placed.add((zone, place))
    return campaign


def _find(card, piles, target, placed):
    """The copy whose loss matters least. Where seats have their own decks, none changes owner."""
    sources = [zone for zone in piles if DECK in piles or owner_of(zone) == owner_of(target)]
    for zone in sorted(sources, key=lambda zone: (zone != target, kind_of(zone) != DECK)):
        for place, found in enumerate(piles[zone].cards):
            if found == card and (zone, place) not in placed:
                return zone, place
    raise AssertionError(f"No {card} is left for {target}; the second joker is JK2")
