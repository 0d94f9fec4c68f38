"""Buying a speciality (F8)."""

from collections.abc import Iterator
from functools import partial

from engine.core.audience import SeatId
from engine.core.cards import SUITS, Suit
from engine.core.command import Command
from engine.games.fistful.commands import BuySpeciality
from engine.games.fistful.view import FistfulView
from engine.text.prose import counted
from gui.presenter.invitation import Invitation


def purchases(view: FistfulView, seat: SeatId) -> Iterator[Invitation]:
    for suit in SUITS:
        price = counted(view.seats[seat].sheet.price(suit), "chip")
        words = f"{view.deck.meaning(suit, view.suits)}: buy for {price}"
        yield Invitation(seat, words, partial(_buy, suit))


def _buy(suit: Suit, seat: SeatId, name: str) -> Command:
    return BuySpeciality(seat=seat, suit=suit, speciality=name)
