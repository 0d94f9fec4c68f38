"""Which card to play, and whether to insure it or lay a poker hand instead.

Importing this loads NumPy.
"""

from collections.abc import Sequence
from dataclasses import replace
from random import Random

from engine.core.audience import DEALER, SeatId
from engine.core.command import Command
from engine.games.fistful import commands as do
from engine.games.fistful import terms
from engine.games.fistful.phases import Adversary, Gang, Rival, Showdown, Task, Thing
from engine.games.fistful.solo import betting, fight_odds, odds, prices
from engine.games.fistful.solo.fight_odds import Bout
from engine.games.fistful.view import FistfulView
from engine.kit.advice import Advice, Option, percent

_A_TASK = 0.5
"""What one is worth beside a scene, except in a tale, where it is the scene."""
_A_TRIFLE = 1e-4
_SLIM = 0.1


def weigh(view: FistfulView, seat: SeatId, random: Random, effort: float) -> Advice:
    task = view.contest
    bout = _bout(view, seat, random, effort)
    options = _plays(view, seat, bout, isinstance(task, Task) and seat in task.insured_by)
    best = max(options, key=_worth)
    reason = _why(view, best, options)
    others = [*_insuring(view, seat, bout, best), *_declaring(view, seat, bout, random, effort)]
    for other, why in others:
        if other.worth > best.worth + _A_TRIFLE:
            best, reason = other, why
    return Advice(tuple(options), best.command, reason, tuple(other for other, _ in others))


def cardsharps(view: FistfulView, random: Random) -> Command:
    """The Dealer has no purse to mind: only the fight counts."""
    if bout := _bout(view, DEALER, random, 0):
        return do.Play(seat=DEALER, card=bout.best_card())
    return max(_plays(view, DEALER, None, is_insured=False), key=_worth).command


def _worth(option: Option) -> float:
    return option.worth


def _bout(view: FistfulView, seat: SeatId, random: Random, effort: float) -> Bout | None:
    task = view.contest
    is_fought = isinstance(task.against, Adversary | Rival | Gang)
    is_fight = isinstance(task, Task) and is_fought and (task.injures or task.gang_size)
    return fight_odds.bout(view, seat, random, effort) if is_fight else None


def _plays(view: FistfulView, seat: SeatId, bout: Bout | None, is_insured: bool) -> list[Option]:
    chances = bout.round if bout else odds.of_cards(view, seat, view.hand)
    whole = bout.after_playing(is_insured) if bout else {}
    options = []
    for card, each in chances.items():
        price = prices.of_cards(view, [card])
        if bout:
            # In a fight the card's use in later rounds is already counted, and it only breaks ties.
            fight, price = whole[card].chance, whole[card].price + price * _A_TRIFLE
        else:
            fight, price = None, price + each.setback * _a_failure(view, seat, is_insured)
        play = do.Play(seat=seat, card=card)
        options.append(Option(play, (card,), each.success, each.exact, fight=fight, price=price))
    return options


def _a_failure(view: FistfulView, seat: SeatId, is_insured: bool) -> float:
    """What it costs, besides the task. Insurance pays that back."""
    task = view.contest
    if not isinstance(task, Task) or not (task.injures or is_insured):
        return 0
    chip = prices.of_chips(view, view.chips(seat) + (seat in task.insured_by))
    return (chip if view.story.tale else chip / _A_TASK) - is_insured


def _insuring(
    view: FistfulView, seat: SeatId, bout: Bout | None, best: Option
) -> list[tuple[Option, str]]:
    insure, task = do.Insure(seat=seat), view.contest
    if not isinstance(task, Task) or insure.refusal(view):
        return []
    # Against the named, a lost round costs a chip either way and hurts them in neither.
    if not bout or task.gang_size or bout.ends_with_a_failure:
        best = max(_plays(view, seat, bout, is_insured=True), key=_worth)
    option = replace(best, command=insure, cards=(), deed="insuring")
    if isinstance(task.against, Gang):
        why = "Insure first: a hit would cost the chip anyway, and this way one of them must fall."
    elif bout:
        why = "Insure first: it will not hurt them, but a lost round then does not end the fight."
    else:
        covered = odds.of_cards(view, seat, best.cards)[best.cards[0]].setback
        option = replace(option, chance=best.chance + covered, price=best.price + covered)
        why = "Insure first, since you may well fail and the task is worth a chip."
        if task.injures:
            why = "Insure first, since the chip that an injury would cost buys the success instead."
    return [(option, why)]


def _declaring(
    view: FistfulView, seat: SeatId, bout: Bout | None, random: Random, effort: float
) -> list[tuple[Option, str]]:
    declare, task = do.DeclarePoker(seat=seat), view.contest
    if not (bout and declare.goes_ahead(view)) or declare.refusal(view):
        return []
    showdown = Showdown(
        player=seat,
        limit=terms.limit_against(task.against, view.fight, view.cast, view.chips),
        **task.model_dump(include={"suit", "against", "specialities"}),
    )
    supposed = view.supposing(showdown)
    lay = betting.Wager(supposed, seat, random, effort).best_five()
    assert lay
    hand = supposed.poker_hand(seat, lay.cards).kind.with_article
    why = f"Play a poker hand: {hand} wins {lay.odds}, and would end the fight at once."
    return [(replace(lay, command=declare, cards=(), deed="playing a poker hand"), why)]


def _why(view: FistfulView, chosen: Option, options: Sequence[Option]) -> str:
    surest = max(options, key=lambda option: option.chance)
    card, saved = (view.deck.labels(option.cards) for option in (chosen, surest))
    against, noun = view.contest.against, view.deck.noun
    is_insured = isinstance(task := view.contest, Task) and view.seat in task.insured_by
    if is_insured and chosen.fight is None and chosen.chance < _SLIM:
        return f"The insurance will win this, so be rid of {card}."
    if not surest.chance:
        return f"No {noun} can win this, so be rid of {card}."
    if isinstance(against, Thing) and chosen.chance:
        return f"{card} is the cheapest {noun} that reaches {against.target}."
    if chosen.chance < min(_SLIM, surest.chance):
        return f"Give this one up with {card}, and keep {saved} for better odds."
    deed = "downs one" if isinstance(against, Gang) else "wins"
    how_often = f"{card} {deed} {chosen.odds} of the time"
    if percent(chosen.chance) == percent(surest.chance):
        return f"{how_often}, and no {noun} of yours does better."
    return f"{how_often}, and {saved} ({percent(surest.chance)}) is worth more saved for later."
