"""Odds and a hint for a player, and odds for the Dealer who is setting a challenge."""

from copy import copy
from dataclasses import replace
from random import Random

from engine.core.audience import DEALER, SeatId
from engine.core.cards import Suit
from engine.core.command import Command
from engine.core.views import Pile
from engine.core.zones import hand
from engine.games.fistful import commands as do
from engine.games.fistful import terms
from engine.games.fistful.adventures import Challenge
from engine.games.fistful.phases import (
    CastId,
    Gang,
    Lull,
    Showdown,
    Task,
    Thing,
    offer_to,
    opposing_seat,
)
from engine.games.fistful.scoring import SPECIALITY_BONUS
from engine.games.fistful.solo import odds, prices, rules_of_thumb
from engine.games.fistful.view import FistfulView
from engine.kit.advice import Advice, Option, Prospect

_A_TRIFLE = 1e-3
_TERMS = {"player", "suit", "against", "specialities"}


def advise(view: FistfulView, random: Random, effort: float = 1) -> Advice | None:
    """For a player whom the table is waiting on."""
    if view.seat is None or view.seat == DEALER or view.seat not in view.awaited:
        return None
    return weigh(view, view.seat, random, effort)


def weigh(view: FistfulView, seat: SeatId, random: Random, effort: float) -> Advice:
    if view.has_turn(seat):
        return _taking_a_turn(view, seat, random, effort)
    if isinstance(view.phase, Lull):
        discard = _discarding(view, do.Discard(seat=seat, cards=rules_of_thumb.poorest(view)))
        return Advice(
            (), discard.command, "Let go of what is least likely to win a task.", (discard,)
        )
    if seat in view.phase.keeping:
        return _keeping(view, seat, random, effort)
    return _claiming_first(view, seat, random, effort)


def rate(view: FistfulView, play: Command, random: Random) -> Option | None:
    from engine.games.fistful.solo import betting

    match play:
        case do.Lay():
            return betting.Wager(view, play.seat, random).laying(play.cards, play.stake)
        case do.Discard():
            return _discarding(view, play)
        case do.Decline():
            return Option(play, (), 0, True, "going last")
    return None


def prospect(view: FistfulView, ready: Challenge, random: Random, effort: float) -> Prospect | None:
    assert view.seat
    seat, call, supposed = view.seat, ready.call(view, [view.seat]), copy(view)
    contest: Task | Showdown
    if isinstance(call, do.CallFight):
        supposed.fight = call.opened()
        contest = supposed.fight.turn(seat, call.foes[0], view.cast)
    elif isinstance(call, do.CallShowdown):
        limit = terms.limit_against(call.against, None, view.cast, view.chips) or call.stakes
        contest = Showdown(**call.model_dump(include=_TERMS), limit=limit)
    elif isinstance(call, do.CallTask):
        gang = view.cast[call.against.extra].left if isinstance(call.against, Gang) else 0
        contest = Task(**call.model_dump(include={*_TERMS, "injures"}), gang_size=gang)
    else:
        return None
    supposed = supposed.supposing(contest)
    advice = _playing(_having_claimed(supposed, seat) or supposed, seat, random, effort)
    best = advice.hinted
    if best.fight is not None:
        return Prospect(best.fight, False, is_fight=True, price=best.price)
    surest = max(advice.options or advice.others, key=lambda option: option.chance)
    return Prospect(surest.chance, surest.exact, price=surest.chance - best.worth)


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


# The decisions.


def _discarding(view: FistfulView, discard: do.Discard) -> Option:
    deed = f"discarding {view.deck.labels(discard.cards)}"
    return Option(discard, discard.cards, 0, True, deed, price=prices.of_cards(view, discard.cards))


def _keeping(view: FistfulView, seat: SeatId, random: Random, effort: float) -> Advice:
    """Each drawn card is worth what the hand could then do at its best."""
    contest, seed, options = view.contest, random.random(), []
    for card in dict.fromkeys(drawn := view.faces(offer_to(seat))):
        supposed = copy(view)
        supposed.phase = contest.model_copy(update={"keeping": {}})
        rest = list(drawn)
        rest.remove(card)
        moved = {hand(seat): Pile((*view.hand, card)), offer_to(seat): Pile(tuple(rest))}
        supposed.piles = view.piles | moved
        advice = _playing(supposed, seat, Random(seed), effort)
        surest = max(advice.options or advice.others, key=lambda option: option.chance)
        keep = replace(surest, command=do.Keep(seat=seat, card=card), cards=(card,), fight=None)
        price = keep.chance - advice.hinted.worth - prices.of_cards(view, [card])
        options.append(replace(keep, deed=f"keeping {view.deck.label(card)}", price=price))
    best = max(options, key=lambda option: option.worth)
    kept, noun = view.deck.labels(best.cards), view.deck.noun
    return Advice(tuple(options), best.command, f"Keep {kept}, as no other drawn {noun} does more.")


def as_turn(play: Command, foe: CastId) -> Command:
    """Anything but a card or a poker hand, such as insuring, comes once the turn is opened."""
    if isinstance(play, do.DeclarePoker):
        return play
    return do.TakeTurn(seat=play.seat, foe=foe, card=next(iter(play.played), None))


def _taking_a_turn(view: FistfulView, seat: SeatId, random: Random, effort: float) -> Advice:
    assert view.fight
    fight, options, others, advices = view.fight, list[Option](), list[Option](), {}
    for foe in fight.standing(view.cast):
        turn = view.supposing(fight.turn(seat, foe, view.cast))
        advices[foe] = advice = _claiming_first(turn, seat, random, effort)
        options += (replace(each, command=as_turn(each.command, foe)) for each in advice.options)
        others += (each for each in advice.others if isinstance(each.command, do.DeclarePoker))
        # Opening the turn gives nothing away: any move can still follow.
        others.append(replace(advice.hinted, command=do.TakeTurn(seat=seat, foe=foe)))
    advice = advices[view.weakest_foe]
    if not fight.party[1:]:  # Foes take no turns, so one who fights alone loses only time.
        others.append(
            replace(advice.hinted, command=do.SkipTurn(seat=seat), deed="doing nothing", aside="")
        )
    best = as_turn(advice.best, view.weakest_foe)
    following = () if best.played or best == advice.best else (advice.best,)
    return Advice(tuple(options), best, advice.reason, tuple(others), following)


def _having_claimed(view: FistfulView, seat: SeatId) -> FistfulView | None:
    """The automated Dealer allows any speciality of the suit. A person may not."""
    contest = view.contest
    apt = view.seats[seat].sheet.in_suit(contest.suit)
    if not (view.story.tale and apt) or seat in contest.specialities:
        return None
    supposed, specialities = copy(view), contest.specialities | {seat: apt[0]}
    supposed.phase = contest.model_copy(update={"specialities": specialities})
    return None if do.Claim(seat=seat, speciality=apt[0]).refusal(view) else supposed


def _claiming_first(view: FistfulView, seat: SeatId, random: Random, effort: float) -> Advice:
    plain = _playing(view, seat, copy(random), effort)
    if (supposed := _having_claimed(view, seat)) is None:
        return plain
    claimed, claims = _playing(supposed, seat, random, effort), []
    for name in (apt := view.seats[seat].sheet.in_suit(view.contest.suit)):
        claim = do.Claim(seat=seat, speciality=name)
        claims.append(replace(claimed.hinted, command=claim, cards=(), deed=f"claiming {name}"))
    if claimed.hinted.worth <= plain.hinted.worth + _A_TRIFLE:
        return replace(plain, others=(*claims, *plain.others))
    reason = f"Claim {apt[0]} first, since it adds {SPECIALITY_BONUS} and costs nothing."
    return Advice(plain.options, claims[0].command, reason, (*claims, *claimed.others))


def _playing(view: FistfulView, seat: SeatId, random: Random, effort: float) -> Advice:
    from engine.games.fistful.solo import betting, plays

    weigh = betting.weigh if isinstance(view.phase, Showdown) else plays.weigh
    return weigh(view, seat, random, effort)
