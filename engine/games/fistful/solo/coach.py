"""Odds and a hint for a player, and odds for the Dealer who is setting a challenge."""

from collections.abc import Sequence
from dataclasses import replace
from functools import cache
from math import exp
from random import Random
from statistics import fmean

from engine.core.audience import DEALER, SeatId
from engine.core.cards import Card, Suit
from engine.core.command import Command
from engine.core.decks import Deck
from engine.games.fistful import commands as do
from engine.games.fistful.adventures import Challenge
from engine.games.fistful.phases import (
    HAND_SIZE,
    Adversary,
    CastId,
    Gang,
    Lull,
    Rival,
    Showdown,
    Task,
    Thing,
    figurehead,
    offer_to,
    opposing_seat,
)
from engine.games.fistful.scoring import score
from engine.games.fistful.solo import betting, odds
from engine.games.fistful.view import FistfulView
from engine.kit.advice import Advice, Option, Prospect

_PRICE = 0.5
"""What a card that wins any task is worth, where winning this one rather than losing is 2."""
_PRICE_IN_A_FIGHT = 1.35
"""Higher, since each round counts the same and the hand must last."""
_PRICE_OF_PATIENCE = 0.8
"""Added against a spendthrift, whose later cards will be poor."""
_LONG_FIGHT = 2.5
"""With fewer chips than this of one's own, there may be no later round to save for."""
_EVEN_TOTAL = 10.5
"""The total that wins about as often as it loses, once hands are worn."""
_SPREAD = 1.2
_CHIPS_KEPT = 2
_RISK_INSURED = 0.3
_SLIM = 0.01
_GIVING_WAY: dict[type[Command], str] = {
    do.Decline: "going last",
    do.Fold: "folding",
    do.SkipTurn: "doing nothing",
    do.StandAside: "standing aside",
}


def advise(view: FistfulView, random: Random, effort: float = 1) -> Advice | None:
    """For a player whom the table is waiting on. No odds here are slow enough to skimp."""
    if view.seat is None or view.seat == DEALER or view.seat not in view.awaited:
        return None
    return weigh(view, view.seat, random)


def weigh(view: FistfulView, seat: SeatId, random: Random) -> Advice:
    """The decision before any awaited seat, the Dealer's too."""
    if view.poker:
        return Advice((), do.RefusePoker(), "That is for a person to say.")
    if view.has_turn(seat):
        return _taking_a_turn(view, seat)
    if isinstance(view.phase, Lull):
        discard = do.Discard(seat=seat, cards=poorest(view))
        return Advice((), discard, "Let go of what is least likely to win a task.")
    if seat in view.phase.keeping:
        return _keeping(view, seat, random)
    if isinstance(view.phase, Showdown):
        return betting.weigh(view, seat, view.phase, random)
    return _playing(view, seat)


def rate(view: FistfulView, play: Command, random: Random) -> Option | None:
    if isinstance(play, do.Lay):
        hand = view.poker_hand(play.seat, play.cards)
        return Option(play, play.cards, *odds.of_hand(view, play.seat, hand, random))
    deed = _GIVING_WAY.get(type(play))
    return Option(play, (), 0, True, deed) if deed else None


def prospect(view: FistfulView, ready: Challenge, random: Random, effort: float) -> Prospect | None:
    assert view.seat
    seat, call = view.seat, ready.call(view, [view.seat])
    if isinstance(call, do.CallFight):
        task = call.opened().turn(seat, call.foes[0], view.cast)
    elif isinstance(call, do.CallTask | do.CallShowdown):
        contest = call.model_dump(include={"player", "suit", "against", "specialities"})
        if isinstance(call, do.CallShowdown):
            supposed = view.supposing(Showdown(**contest, limit=1))
            if (hand := betting.hand_of(supposed, seat)) is None:
                return Prospect(0, exact=True)
            return Prospect(*odds.of_hand(supposed, seat, hand, random))
        gang = view.cast[call.against.extra].left if isinstance(call.against, Gang) else 0
        task = Task(**contest, gang_size=gang)
    else:
        return None
    chances = odds.of_cards(view.supposing(task), seat, view.hand)
    best = max(chances.values(), key=lambda each: each.success)
    return Prospect(best.success, best.exact, is_fight=isinstance(call, do.CallFight))


def typical_chance(view: FistfulView, call: Command, random: Random) -> float | None:
    """How often a fresh hand wins with its best card or its best five, and no help or chips."""
    if not isinstance(call, do.CallTask | do.CallShowdown | do.CallInitiative):
        return None
    if call.refusal(view):
        return None
    player, suit = (
        (call.party[0], Suit.CLUBS)
        if isinstance(call, do.CallInitiative)
        else (call.player, call.suit)
    )
    against, specialities = call.against, call.specialities
    task = Task(player=player, suit=suit, against=against, specialities=specialities)
    if isinstance(against, Thing):
        return odds.of_fresh_hand(view, task, against.target)
    from engine.games.fistful.solo import sampling

    if isinstance(call, do.CallShowdown):
        showdown = Showdown(
            player=player, suit=suit, against=against, specialities=specialities, limit=1
        )
        return sampling.typical_showdown(view, showdown, random)
    return sampling.typical_task(view, task, opposing_seat(against), random)


# What cards are worth.


@cache
def promise(card: Card, deck: Deck) -> float:
    """Roughly, the share of later tasks that a card would win."""
    strengths = (score(card, suit, deck=deck).strength for suit in Suit)
    margins = (total + rank / 16 - _EVEN_TOTAL for total, rank in strengths)
    return fmean(1 / (1 + exp(-margin / _SPREAD)) for margin in margins)


def poorest(view: FistfulView) -> tuple[Card, ...]:
    """The cards to discard."""
    return tuple(sorted(view.hand, key=lambda card: promise(card, view.deck))[:-HAND_SIZE])


def best_drawn(view: FistfulView, seat: SeatId) -> Card:
    """The card to keep: whichever does most in this challenge."""
    drawn = sorted(view.faces(offer_to(seat)), key=lambda card: -promise(card, view.deck))
    if isinstance(view.phase, Showdown):
        return max(drawn, key=lambda card: view.poker_hand(seat, (*view.hand, card)))
    return max(drawn, key=lambda card: view.score(seat, card).strength)


def _price(view: FistfulView, seat: SeatId, spendthrift: float) -> float:
    task = view.contest
    if isinstance(task, Task) and task.injures and isinstance(task.against, Adversary | Rival):
        chips = view.chips(str(figurehead(task.against)) if seat == DEALER else seat)
        return (_PRICE_IN_A_FIGHT + _PRICE_OF_PATIENCE * spendthrift) * min(1, chips / _LONG_FIGHT)
    return _PRICE


# The decisions.


def _keeping(view: FistfulView, seat: SeatId, random: Random) -> Advice:
    options = []
    for card in dict.fromkeys(view.faces(offer_to(seat))):
        cards = (*view.hand, card)
        if isinstance(view.phase, Showdown):
            chance, exact = odds.of_hand(view, seat, view.poker_hand(seat, cards), random)
        else:
            best = max(odds.of_cards(view, seat, cards).values(), key=lambda each: each.success)
            chance, exact = best.success, best.exact
        deed = f"keeping {view.deck.label(card)}"
        options.append(Option(do.Keep(seat=seat, card=card), (card,), chance, exact, deed))
    card = best_drawn(view, seat)
    reason = f"Keep {view.deck.label(card)}, as no other drawn {view.deck.noun} does more here."
    return Advice(tuple(options), do.Keep(seat=seat, card=card), reason)


def as_turn(play: Command, foe: CastId) -> Command:
    """Anything but a card, such as insuring, comes once the turn has been opened."""
    return do.TakeTurn(seat=play.seat, foe=foe, card=next(iter(play.played), None))


def _taking_a_turn(view: FistfulView, seat: SeatId) -> Advice:
    assert view.fight
    fight = view.fight
    advices = {
        foe: _playing(view.supposing(fight.turn(seat, foe, view.cast)), seat)
        for foe in fight.standing(view.cast)
    }
    options = (
        replace(option, command=as_turn(option.command, foe))
        for foe, advice in advices.items()
        for option in advice.options
    )
    foe = view.weakest_foe
    return Advice(tuple(options), as_turn(advices[foe].best, foe), advices[foe].reason)


def _playing(view: FistfulView, seat: SeatId) -> Advice:
    chances = odds.of_cards(view, seat, view.hand)
    price = _price(view, seat, chances[view.hand[0]].spendthrift)
    options = {
        card: Option(do.Play(seat=seat, card=card), (card,), each.success, each.exact)
        for card, each in chances.items()
    }

    def worth(card: Card) -> float:
        return chances[card].success - chances[card].setback - price * promise(card, view.deck)

    card = max(chances, key=worth)
    best, reason = options[card].command, _why(view, options[card], list(options.values()))
    if wants_insurance(view, seat, chances[card].setback):
        best = do.Insure(seat=seat)
        reason = (
            "Insure first, since the chip that an injury would cost buys the success instead."
            if isinstance(view.phase, Task) and view.phase.injures
            else "Insure first, since you may well fail and have a chip to spare."
        )
    return Advice(tuple(options.values()), best, reason)


def wants_insurance(view: FistfulView, seat: SeatId, risk: float) -> bool:
    if not isinstance(view.phase, Task) or do.Insure(seat=seat).refusal(view):
        return False
    if view.phase.injures:
        return risk > 0
    return risk >= _RISK_INSURED and view.chips(seat) > _CHIPS_KEPT


def _why(view: FistfulView, chosen: Option, options: Sequence[Option]) -> str:
    surest = max(options, key=lambda option: option.chance)
    card, saved = (view.deck.labels(option.cards) for option in (chosen, surest))
    against = view.contest.against
    if not surest.chance:
        return f"No {view.deck.noun} can win this, so be rid of {card}."
    if chosen.chance < _SLIM:
        return f"Give this one up with {card}, and keep your best for better odds."
    if isinstance(against, Thing):
        return f"{card} is the cheapest {view.deck.noun} that reaches {against.target}."
    deed = "downs one" if isinstance(against, Gang) else "wins"
    how_often = f"{card} {deed} {'' if chosen.exact else 'about '}{chosen.chance:.0%} of the time"
    if chosen.chance == surest.chance:
        return f"{how_often}, and no {view.deck.noun} of yours does better."
    return f"{how_often}, and {saved} ({surest.chance:.0%}) is worth more saved for later."
