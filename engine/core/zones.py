"""The names of the places where cards lie: a kind, then perhaps ``/`` and an owner."""

from engine.core.audience import SeatId

ZoneId = str

DECK: ZoneId = "deck"
DISCARDS: ZoneId = "discards"
TURNED: ZoneId = "turned"
"""The kind of zone where cards lie that the Dealer has turned or cut, outside any challenge."""


def hand(seat: SeatId) -> ZoneId:
    return f"hand/{seat}"


def play(seat: SeatId) -> ZoneId:
    """Where a seat's played cards lie during a challenge."""
    return f"play/{seat}"


def deck_of(seat: SeatId) -> ZoneId:
    """For games in which each seat has a deck of its own."""
    return f"{DECK}/{seat}"


def discards_of(seat: SeatId) -> ZoneId:
    return f"{DISCARDS}/{seat}"


def kind_of(zone: ZoneId) -> str:
    return zone.partition("/")[0]


def owner_of(zone: ZoneId) -> str:
    return zone.partition("/")[2]


def is_hand(zone: ZoneId) -> bool:
    return kind_of(zone) == "hand"


def is_felt(zone: ZoneId) -> bool:
    """Whether a zone belongs to one challenge, and goes when that ends."""
    return kind_of(zone) not in ("hand", DECK, DISCARDS)
