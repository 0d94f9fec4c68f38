"""The order in which each player likes to hold their cards. The rules know nothing of it."""

from collections.abc import Sequence
from typing import Any

from engine.core import zones
from engine.core.audience import DEALER, SeatId
from engine.core.cards import Card, Suit
from engine.core.decks import Deck
from engine.core.views import View
from gui.presenter.table_model import without

_SUITS = (Suit.SPADES, Suit.CLUBS, Suit.HEARTS, Suit.DIAMONDS, None)


class HandOrder:
    def __init__(self, deck: Deck, *, aces_low: bool = False) -> None:
        self._places = dict(deck.order) | ({"A": 0} if aces_low else {})
        self._by_rank: set[SeatId] = set()
        self._by_hand: dict[SeatId, tuple[Card, ...]] = {}

    def arranged(self, seat: SeatId, cards: Sequence[Card]) -> tuple[Card, ...]:
        if seat not in self._by_hand:
            return tuple(sorted(cards, key=self._rank if seat in self._by_rank else self._suit))
        kept = without(self._by_hand[seat], without(self._by_hand[seat], cards))
        return kept + without(cards, kept)

    def hands_in(self, view: View[Any]) -> dict[SeatId, tuple[Card, ...]]:
        """Every hand that the view shows face up."""
        hands = {seat: view.faces(zones.hand(seat)) for seat in (DEALER, *view.seats)}
        return {seat: self.arranged(seat, cards) for seat, cards in hands.items() if cards}

    def next_sort(self, seat: SeatId) -> str:
        return "suit" if seat in self._by_rank or seat in self._by_hand else "rank"

    def sort(self, seat: SeatId) -> None:
        if self.next_sort(seat) == "rank":
            self._by_rank.add(seat)
        else:
            self._by_rank.discard(seat)
            self._by_hand.pop(seat, None)

    def arrange(self, seat: SeatId, cards: Sequence[Card]) -> None:
        self._by_hand[seat] = tuple(cards)

    def _rank(self, card: Card) -> tuple[int, int]:
        return self._places.get(card.rank, 99), _SUITS.index(card.suit)

    def _suit(self, card: Card) -> tuple[int, int]:
        return self._rank(card)[::-1]
