"""How the automated Dealer, or a companion, makes the choice that the table is waiting for."""

from random import Random

from engine.core.audience import DEALER, SeatId
from engine.core.command import Command
from engine.core.levels import Level
from engine.games.fistful import commands as do
from engine.games.fistful.phases import Lull, Showdown
from engine.games.fistful.solo import coach, rules_of_thumb
from engine.games.fistful.view import FistfulView

_EFFORT = 0.1


def choose(view: FistfulView, level: Level, random: Random) -> Command:
    """A Regular goes by rule of thumb, and a Greenhorn often by whim. A Cardsharp counts the
    cards, reads the opponent and saves what will be needed later."""
    seat = view.seat
    if seat is None or seat not in view.awaited:
        raise ValueError("The table is not waiting for that seat.")
    if view.poker:
        return do.RefusePoker()
    if level == Level.CARDSHARP:
        return _sharply(view, seat, random)
    if view.fight and view.has_turn(seat):
        foe = view.weakest_foe
        turn = view.supposing(view.fight.turn(seat, foe, view.cast))
        return coach.as_turn(choose(turn, level, random), foe)
    if level == Level.GREENHORN and random.random() < rules_of_thumb.CARELESSNESS:
        return rules_of_thumb.whim(view, seat, random)
    return rules_of_thumb.choose(view, seat)


def _sharply(view: FistfulView, seat: SeatId, random: Random) -> Command:
    from engine.games.fistful.solo import betting, plays

    if seat != DEALER:
        return coach.weigh(view, seat, random, _EFFORT).best
    if isinstance(view.phase, Lull) or seat in view.phase.keeping:
        return rules_of_thumb.choose(view, seat)
    if isinstance(view.phase, Showdown):
        return betting.once_outbid(view, view.phase, random)
    return plays.cardsharps(view, random)
