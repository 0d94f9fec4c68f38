"""Discarding down, for the games in which a hand can grow past its size."""

from collections.abc import Iterator
from itertools import combinations
from typing import Any, ClassVar, Self

from engine.core.audience import SeatId
from engine.core.command import CardsCommand, require, require_held
from engine.core.state import State
from engine.core.views import View
from engine.core.zones import DISCARDS, hand
from engine.text.prose import counted


class DiscardDown(CardsCommand):
    """Answers :meth:`State.discarding_down`. A game gives the size and the rule that sets it."""

    answers_wait: ClassVar[bool] = True
    hand_size: ClassVar[int]
    rule: ClassVar[str]

    @classmethod
    def options(cls, view: View[Any], seat: SeatId) -> Iterator[Self]:
        if (excess := len(view.hand) - cls.hand_size) > 0:
            for cards in combinations(view.hand[: excess + 2], excess):
                yield cls(seat=seat, cards=cards)

    def check(self, view: View[Any]) -> None:
        excess = len(view.hand) - self.hand_size
        require(excess > 0 and not view.in_challenge, "You have nothing to discard.")
        require(len(self.cards) == excess, f"Choose {counted(excess, view.deck.noun)} to discard.")
        require_held(view, self.cards)

    def perform(self, state: State[Any]) -> None:
        state.table.move(self.cards, hand(self.seat), DISCARDS)
        state.tell(f"{state.subject(self.seat)} discards down to {self.hand_size}.", rule=self.rule)
