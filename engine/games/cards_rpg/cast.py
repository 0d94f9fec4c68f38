"""Bringing foes on (C16)."""

from collections.abc import Iterator
from typing import Self

from engine.commands.cast import Entrance
from engine.core.audience import SeatId
from engine.core.model import NAME_LENGTH
from engine.games.cards_rpg.characters import CardPlaying, Foe, OnStage, Rated
from engine.games.cards_rpg.state import CardsState
from engine.games.cards_rpg.view import CardsView
from engine.text.naming import unused_name
from engine.text.prose import counted


class BringIn(Entrance):
    member: Foe

    @classmethod
    def options(cls, view: CardsView, seat: SeatId) -> Iterator[Self]:
        yield cls(seat=seat, member=Rated(name="Rat", hit_points=4, attack=6, defence=4))
        yield cls(seat=seat, member=CardPlaying(name="Bandit", hit_points=8))

    def perform(self, state: CardsState) -> None:
        foe, who = self.member, state.new_id("c")
        if foe.name in state.cast_names().values():  # A target must be told from its twins.
            name = unused_name(foe.name, state.names().values(), NAME_LENGTH)
            foe = foe.model_copy(update={"name": name})
        state.cast[who] = OnStage(member=foe, left=(left := self.left or foe.hit_points))
        state.roster.pop(foe.name, None)
        state.tell(f"Enter {state.name(who)}, with {counted(left, 'hit point')}.")
