"""Bringing foes on (C16)."""

from collections.abc import Iterator
from typing import Self

from engine.audience import SeatId
from engine.command import DealerCommand
from engine.commands.cast import require_room_on_stage
from engine.games.cards_rpg.characters import CardPlaying, Foe, OnStage, Rated
from engine.games.cards_rpg.state import CardsState
from engine.games.cards_rpg.view import CardsView
from engine.model import NAME_LENGTH
from engine.naming import unused_name
from engine.prose import counted


class BringIn(DealerCommand):
    member: Foe

    @classmethod
    def options(cls, view: CardsView, seat: SeatId) -> Iterator[Self]:
        yield cls(seat=seat, member=Rated(name="Rat", hit_points=4, attack=6, defence=4))
        yield cls(seat=seat, member=CardPlaying(name="Bandit", hit_points=8))

    def check(self, view: CardsView) -> None:
        require_room_on_stage(view)

    def perform(self, state: CardsState) -> None:
        foe, who = self.member, state.new_id("c")
        if foe.name in state.cast_names().values():  # A target must be told from its twins.
            name = unused_name(foe.name, state.names().values(), NAME_LENGTH)
            foe = foe.model_copy(update={"name": name})
        state.cast[who] = OnStage(member=foe, left=foe.hit_points)
        state.tell(f"Enter {state.name(who)}, with {counted(foe.hit_points, 'hit point')}.")
