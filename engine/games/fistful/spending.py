"""Giving chips away, and buying specialities with them (F7, F8)."""

from collections.abc import Iterator
from typing import Annotated, Self

from pydantic import PositiveInt, StringConstraints

from engine.core.audience import SeatId
from engine.core.cards import Suit
from engine.core.chips import BANK
from engine.core.command import Command, require, require_playing
from engine.core.model import NAME_LENGTH
from engine.games.fistful.phases import Showdown
from engine.games.fistful.state import FistfulState
from engine.games.fistful.view import FistfulView
from engine.text.prose import counted


def _require_free_chips(view: FistfulView, seat: SeatId, chips: int) -> None:
    require_playing(view, seat)
    is_betting = isinstance(view.phase, Showdown) and view.phase.is_betting
    require(not is_betting, "Not while betting is under way.")
    held = view.chips(seat)
    require(chips <= held, f"That takes {counted(chips, 'chip')}; {view.names[seat]} has {held}.")


class Give(Command):
    to: SeatId
    chips: PositiveInt = 1

    @classmethod
    def options(cls, view: FistfulView, seat: SeatId) -> Iterator[Self]:
        return (cls(seat=seat, to=player) for player in view.playing)

    def check(self, view: FistfulView) -> None:
        _require_free_chips(view, self.seat, self.chips)
        require(self.to != self.seat and self.to in view.seats, "Give chips to another player.")
        require_playing(view, self.to)

    def perform(self, state: FistfulState) -> None:
        state.table.pay(self.chips, self.seat, self.to)
        gift = counted(self.chips, "chip")
        state.tell(f"{state.name(self.seat)} gives {state.name(self.to)} {gift}.", rule="F7")


class BuySpeciality(Command):
    suit: Suit
    speciality: Annotated[str, StringConstraints(strip_whitespace=True, max_length=NAME_LENGTH)]

    @classmethod
    def options(cls, view: FistfulView, seat: SeatId) -> Iterator[Self]:
        knack = f"knack {len(view.specialities_of(seat)) + 1}"
        return (cls(seat=seat, suit=suit, speciality=knack) for suit in Suit)

    def check(self, view: FistfulView) -> None:
        require_playing(view, self.seat)
        sheet = view.seats[self.seat].sheet
        _require_free_chips(view, self.seat, sheet.price(self.suit))
        require(self.speciality, "Name the new speciality.")
        is_new = self.speciality.casefold() not in map(str.casefold, sheet.every_speciality)
        require(is_new, f"{sheet.name} already has {self.speciality}.")

    def perform(self, state: FistfulState) -> None:
        sitter = state.seats[self.seat]
        price = sitter.sheet.price(self.suit)
        state.table.pay(price, self.seat, BANK)
        sitter.sheet = sitter.sheet.learning(self.suit, self.speciality)
        learnt = f"{self.speciality} ({state.deck.suit_label(self.suit)})"
        state.tell(f"{sitter.sheet.name} buys {learnt} for {counted(price, 'chip')}.", rule="F8")
