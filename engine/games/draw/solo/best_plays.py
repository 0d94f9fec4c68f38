"""Which cards are worth playing, and which are worth keeping."""

from collections.abc import Iterator, Sequence
from itertools import combinations

from engine.core.audience import SeatId
from engine.core.cards import Card
from engine.games.draw.characters import Character
from engine.games.draw.hands import ORDER
from engine.games.draw.verdicts import Verdict
from engine.games.draw.view import DrawView

_JOKER = 40
_PAIRED = 10
_SUITED = 3
_FRESH_CARD = 9
"""About what the card that replaces a played one is worth."""
_GOLD = 8
_COMPLICATION = 6
_DEGREE = 2


def worth(card: Card, hand: Sequence[Card], sheet: Character) -> int:
    """A rough price on keeping a card for later challenges."""
    if card.is_joker:
        return _JOKER
    matches = sum(other.rank == card.rank for other in hand) - 1
    suit = (card.suit is sheet.strength) - (card.suit is sheet.weakness)
    return ORDER[card.rank] + _PAIRED * matches + _SUITED * suit


def poorest(view: DrawView, seat: SeatId, count: int) -> tuple[Card, ...]:
    sheet, hand = view.seats[seat].sheet, view.hand
    return tuple(sorted(hand, key=lambda card: worth(card, hand, sheet))[:count])


def cast_offs(view: DrawView, seat: SeatId) -> tuple[Card, ...]:
    """What to throw into a lost challenge, so as to draw something better."""
    sheet, hand = view.seats[seat].sheet, view.hand
    playable = poorest(view, seat, view.allowance(seat))
    return tuple(card for card in playable if worth(card, hand, sheet) < _FRESH_CARD)


def winning_plays(view: DrawView, seat: SeatId) -> list[tuple[tuple[Card, ...], Verdict]]:
    """The plays that are sure to win, best first: by what they bring, less what they use up."""
    spread, sheet, hand = view.spread, view.seats[seat].sheet, view.hand

    def wins() -> Iterator[tuple[tuple[Card, ...], Verdict]]:
        for size in range(min(view.allowance(seat), 5) + 1):
            for cards in combinations(hand, size):
                if spread.is_beaten(sheet, cards):
                    yield cards, spread.verdict(sheet, cards)

    return sorted(wins(), key=lambda win: profit(view, seat, *win), reverse=True)


def profit(view: DrawView, seat: SeatId, cards: Sequence[Card], verdict: Verdict | None) -> int:
    """What parting with these cards brings, less what it uses up, besides winning or losing."""
    sheet = view.seats[seat].sheet
    cost = sum(worth(card, view.hand, sheet) - _FRESH_CARD for card in cards)
    if verdict is None:
        return -cost
    gain = _GOLD * verdict.gold + _DEGREE * (verdict.degree or 0)
    return gain - cost - _COMPLICATION * verdict.complication
