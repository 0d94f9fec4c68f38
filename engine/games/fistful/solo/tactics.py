"""How the automated Dealer, or a companion, makes the choice that the table is waiting for."""

from random import Random

from engine.core.audience import SeatId
from engine.core.command import Command
from engine.core.levels import Level
from engine.games.fistful import commands as do
from engine.games.fistful.phases import Lull, Showdown, Thing, offer_to
from engine.games.fistful.solo import betting, coach
from engine.games.fistful.view import FistfulView

_CARELESSNESS = 0.72
"""How often a Greenhorn picks a card without a thought."""
_SAFE_TOTAL = 12
_GUESS_PER_STEP = 0.2
"""A Regular's guess at a poker hand's chance, for each step up the ladder."""


def choose(view: FistfulView, level: Level, random: Random) -> Command:
    """A Regular goes by rule of thumb, and a Greenhorn often by whim. A Cardsharp counts the
    cards, reads the opponent and saves what will be needed later."""
    seat = view.seat
    if seat is None or seat not in view.awaited:
        raise ValueError("The table is not waiting for that seat.")
    if level == Level.CARDSHARP or view.poker:
        return coach.weigh(view, seat, random).best
    if view.fight and view.has_turn(seat):
        foe = view.weakest_foe
        turn = view.supposing(view.fight.turn(seat, foe, view.cast))
        return coach.as_turn(choose(turn, level, random), foe)
    if level == Level.GREENHORN and random.random() < _CARELESSNESS:
        return _whim(view, seat, random)
    return _rule_of_thumb(view, seat)


def _whim(view: FistfulView, seat: SeatId, random: Random) -> Command:
    if isinstance(view.phase, Lull):
        return _rule_of_thumb(view, seat)
    if seat in view.phase.keeping:
        return do.Keep(seat=seat, card=random.choice(view.faces(offer_to(seat))))
    if isinstance(view.phase, Showdown):
        return _bet(view, seat, view.phase, guess=random.random())
    return do.Play(seat=seat, card=random.choice(view.hand))


def _rule_of_thumb(view: FistfulView, seat: SeatId) -> Command:
    if isinstance(view.phase, Lull):
        return do.Discard(seat=seat, cards=coach.poorest(view))
    if seat in view.phase.keeping:
        return do.Keep(seat=seat, card=coach.best_drawn(view, seat))
    if isinstance(view.phase, Showdown):
        return _bet(view, seat, view.phase)
    scores = sorted((view.score(seat, card) for card in view.hand), key=lambda s: s.strength)
    chosen, needed = scores[-1], _SAFE_TOTAL
    if isinstance(view.phase.against, Thing):
        needed = view.phase.against.target
        # The cheapest card that does it, or else the cheapest of all.
        chosen = next((score for score in scores if score.total >= needed), scores[0])
    if chosen.total < needed and coach.wants_insurance(view, seat, risk=1):
        return do.Insure(seat=seat)
    return do.Play(seat=seat, card=chosen.card)


def _bet(
    view: FistfulView, seat: SeatId, showdown: Showdown, guess: float | None = None
) -> Command:
    hand = betting.hand_of(view, seat)
    if hand is None:
        return do.StandAside(seat=seat)
    chance = min(1, _GUESS_PER_STEP * hand.step) if guess is None else guess
    return betting.decide(view, seat, showdown, hand, chance)[0]
