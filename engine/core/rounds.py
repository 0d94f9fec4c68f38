"""Rounds in which everyone acts once: Fistful's fights, and CARDS' Struggles."""

from collections.abc import Callable, Iterable

from pydantic import PositiveInt

from engine.core.audience import SeatId
from engine.core.model import Model


class Rounds(Model):
    """The players act first, in any order, and then any foes who take turns of their own.

    >>> rounds = Rounds(players_to_act=["p1", "p2"], foes_to_act=["c3"])
    >>> rounds.has_acted("p2")
    >>> rounds.up_next, rounds.yet_to_act
    (['p1'], ['p1', 'c3'])
    """

    round: PositiveInt = 1
    players_to_act: list[SeatId] = []
    foes_to_act: list[str] = []
    is_ordered: bool = False
    """Whether the players keep the order in which they were lined up."""
    is_ambush: bool = False
    """Whether the foes act first in the first round."""

    @property
    def yet_to_act(self) -> list[str]:
        return [*self.players_to_act, *self.foes_to_act]

    @property
    def up_next(self) -> list[str]:
        """Who may act at this moment."""
        players = self.players_to_act[:1] if self.is_ordered else self.players_to_act
        if self.is_ambush and self.round == 1:
            return self.foes_to_act or players
        return players or self.foes_to_act

    def has_acted(self, who: str) -> None:
        self.keep_only(lambda other: other != who)

    def keep_only(self, can_act: Callable[[str], bool]) -> None:
        self.players_to_act = list(filter(can_act, self.players_to_act))
        self.foes_to_act = list(filter(can_act, self.foes_to_act))

    def line_up(self, players: Iterable[SeatId], foes: Iterable[str] = ()) -> None:
        self.players_to_act, self.foes_to_act = list(players), list(foes)
