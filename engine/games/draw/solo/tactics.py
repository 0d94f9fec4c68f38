"""How an automated player chooses. The Dealer has no choices in this game."""

from random import Random

from engine.core.audience import SeatId
from engine.core.chips import Chip
from engine.core.command import Command
from engine.core.levels import Level
from engine.games.draw import commands as do
from engine.games.draw.hands import ORDER
from engine.games.draw.phases import HAND_SIZE, Called, Lull
from engine.games.draw.solo import best_plays, coach
from engine.games.draw.view import DrawView

_EFFORT = 0.16
_SEVERE = 4
_GOLD_KEPT_FOR_DRAWS = 2


def choose(view: DrawView, level: Level, random: Random) -> Command:
    """A Greenhorn plays high cards and forgets the chips. The others read the board; before
    the deal a Regular goes by rule of thumb, and a Cardsharp by the odds."""
    seat = view.seat
    if seat is None or seat not in view.awaited:
        raise ValueError("The table is not waiting for that seat.")
    if isinstance(view.phase, Lull):
        return do.Discard(
            seat=seat, cards=best_plays.poorest(view, seat, len(view.hand) - HAND_SIZE)
        )
    if level is Level.GREENHORN:
        return _high_cards(view, seat)
    if level is Level.REGULAR and isinstance(view.phase, Called):
        return _rule_of_thumb(view, seat)
    advice = coach.advise(view, random, _EFFORT)
    assert advice
    return advice.best


def _high_cards(view: DrawView, seat: SeatId) -> Command:
    if isinstance(view.phase, Called):
        return do.Ready(seat=seat)
    best_last = sorted(view.hand, key=lambda card: ORDER.get(card.rank, len(ORDER) + 1))
    return do.Play(seat=seat, cards=tuple(best_last[::-1][: view.allowance(seat)]))


def _rule_of_thumb(view: DrawView, seat: SeatId) -> Command:
    wishes: list[Command] = []
    if view.allowance(seat) and view.challenge.difficulty >= _SEVERE:
        wishes.append(do.Halve(seat=seat))
    if view.allowance(seat) and view.chips(seat, Chip.GOLD) > _GOLD_KEPT_FOR_DRAWS:
        wishes.append(do.Lower(seat=seat))
    return next((wish for wish in wishes if wish.refusal(view) is None), do.Ready(seat=seat))
