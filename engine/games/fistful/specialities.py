"""Claiming a speciality, and the Dealer's word on it (F6)."""

from collections.abc import Iterator
from typing import Self

from engine.core.audience import DEALER, SeatId
from engine.core.command import Command, DealerCommand, require
from engine.core.model import Name
from engine.core.zones import play
from engine.games.fistful import terms
from engine.games.fistful.phases import Opposition, Rival, figurehead
from engine.games.fistful.state import FistfulState
from engine.games.fistful.view import FistfulView


def require_speciality(view: FistfulView, against: Opposition, seat: SeatId, name: str) -> None:
    who = figurehead(against) if seat == DEALER and not isinstance(against, Rival) else seat
    owner = view.names[who] if who else "The opposition"
    require(name in view.specialities_of(who), f"{owner} has no speciality called {name}.")


def _require_open(view: FistfulView, side: SeatId, speciality: str | None) -> None:
    contest = view.contest
    require(side in (*contest.players, DEALER), "They are not in this challenge.")
    is_open = not view.count(play(DEALER)) if side == DEALER else side in contest.yet_to_play
    require(is_open, f"Those {view.deck.noun}s are already played.")
    require(contest.specialities.get(side) != speciality, "That is already so.")
    if speciality:
        require_speciality(view, contest.against, side, speciality)


def _use(state: FistfulState, side: SeatId, speciality: str | None) -> None:
    contest, names = state.contest, state.names()
    who = terms.opponent(contest.against, names) if side == DEALER else names[side]
    if speciality:
        contest.specialities[side] = speciality
    else:
        del contest.specialities[side]
    state.tell(f"{who} uses {speciality or 'no speciality'}.", rule="F6")


class Claim(Command):
    """Openly, before playing, and for that play alone. With none, the claim is withdrawn."""

    speciality: Name | None

    @classmethod
    def options(cls, view: FistfulView, seat: SeatId) -> Iterator[Self]:
        return (cls(seat=seat, speciality=name) for name in (None, *view.specialities_of(seat)))

    def check(self, view: FistfulView) -> None:
        require(self.seat != DEALER, "Only a player claims a speciality.")
        _require_open(view, self.seat, self.speciality)
        if view.story.tale:
            suit = view.contest.suit
            is_apt = self.speciality in view.seats[self.seat].sheet.in_suit(suit)
            meaning = view.deck.meaning(suit, view.suits)
            require(is_apt, f"The Dealer allows only a speciality in {meaning} here.")

    def perform(self, state: FistfulState) -> None:
        _use(state, self.seat, self.speciality)
        fight = state.fight
        if state.story.tale and fight and self.speciality and state.contest.suit is fight.suit:
            fight.specialities[self.seat] = self.speciality  # It would be allowed every round.


class AllowSpeciality(DealerCommand):
    """The Dealer grants one, or strikes one out."""

    side: SeatId
    speciality: Name | None

    @classmethod
    def options(cls, view: FistfulView, seat: SeatId) -> Iterator[Self]:
        if view.in_challenge:
            for side in (*view.contest.players, DEALER):
                who = figurehead(view.contest.against) if side == DEALER else side
                for speciality in (None, *view.specialities_of(who)[:1]):
                    yield cls(seat=seat, side=side, speciality=speciality)

    def check(self, view: FistfulView) -> None:
        _require_open(view, self.side, self.speciality)

    def perform(self, state: FistfulState) -> None:
        _use(state, self.side, self.speciality)
