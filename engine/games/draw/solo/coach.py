"""Odds and a hint for a player, and odds for the Dealer who is setting a challenge."""

from dataclasses import replace
from math import sqrt
from random import Random
from statistics import fmean

from engine.core.audience import SeatId
from engine.core.cards import Card
from engine.core.chips import Chip
from engine.core.command import Command
from engine.games.draw import commands as do
from engine.games.draw.adventures import ReadyChallenge
from engine.games.draw.phases import HAND_SIZE, Called, Dealt
from engine.games.draw.solo import best_plays, odds
from engine.games.draw.view import DrawView
from engine.kit.advice import Advice, Option, Prospect

_GOLD_PRICE = 0.12
"""The least that a gold chip should add to the chance of winning."""
_BLACK_PRICE = 0.2
_A_TRIFLE = 0.01


def advise(view: DrawView, random: Random, effort: float = 1) -> Advice | None:
    """For a seat that a challenge is waiting on. Each chance supposes no further chip is spent."""
    if view.seat is None or view.seat not in view.awaited:
        return None
    if isinstance(view.phase, Called):
        return _before_the_deal(view, view.seat, random, round(odds.SAMPLES * effort))
    return _after_the_deal(view, view.seat) if isinstance(view.phase, Dealt) else None


def rate(view: DrawView, play: Command, random: Random) -> Option | None:
    return _playing(view, play.seat, play.cards) if isinstance(play, do.Play) else None


def prospect(view: DrawView, ready: ReadyChallenge, random: Random, effort: float) -> Prospect:
    assert view.seat
    sheet = view.seats[view.seat].sheet
    deal = odds.Outlook(
        sheet, sheet.rank(ready.skill), ready.difficulty, ready.suit, view.house_rules
    )
    samples = round(odds.SAMPLES * effort)
    return Prospect(deal.chance(odds.Stock.seen_from(view), view.hand, random, samples), False)


def typical_chance(view: DrawView, call: Command, random: Random) -> float | None:
    """How often one of the party would win with a fresh hand, played well, and no chips."""
    if not isinstance(call, do.CallChallenge) or not call.party:
        return None
    if not set(call.party) <= set(view.seats):
        return None
    stock = odds.Stock(view.deck.pack, (), len(view.deck.pack), 0)
    return fmean(
        odds.Outlook(
            sheet, sheet.rank(call.skill), call.difficulty, call.suit, view.house_rules
        ).chance(stock, HAND_SIZE, random, odds.SAMPLES // len(call.party))
        for sheet in (view.seats[seat].sheet for seat in call.party)
    )


def _before_the_deal(view: DrawView, seat: SeatId, random: Random, samples: int) -> Advice:
    challenge, sheet = view.challenge, view.seats[seat].sheet
    stock, hand = odds.Stock.seen_from(view), view.hand
    now = odds.Outlook(
        sheet, view.allowance(seat), challenge.difficulty, challenge.suit, view.house_rules
    )

    def option(command: Command, difficulty: int, deed: str) -> Option:
        chance = replace(now, difficulty=difficulty).chance(stock, hand, random, samples)
        return Option(command, (), chance, exact=False, deed=deed)

    ready = option(do.Ready(seat=seat), now.difficulty, "taking the deal as it stood")
    options, best, profit = [ready], ready, 0.0
    reason = f"You win {ready.chance:.0%} of deals as it stands, so keep your chips for now."
    if do.Lower(seat=seat).refusal(view) is None:
        options.append(lower := option(do.Lower(seat=seat), now.difficulty - 1, "lowering it"))
        if (gain := lower.chance - ready.chance - _gold_price(view, seat)) > profit:
            best, profit, reason = lower, gain, _lifts("A gold chip", ready, lower)
    if do.Halve(seat=seat).refusal(view) is None:
        options.append(halve := option(do.Halve(seat=seat), challenge.if_halved, "halving it"))
        # Kept, the chip can double the rank after the deal, and only if that turns out to win.
        doubled = replace(now, allowance=now.allowance + sheet.rank(challenge.skill))
        saved = (doubled.chance(stock, hand, random, samples) - ready.chance) * (1 - _BLACK_PRICE)
        if halve.chance - ready.chance - _BLACK_PRICE > max(profit, saved):
            best, reason = halve, _lifts("Halving the difficulty", ready, halve)
    return Advice(tuple(options), best.command, reason)


def _gold_price(view: DrawView, seat: SeatId) -> float:
    """A hoard makes each chip cheaper, and none is worth keeping past the end of the tale."""
    if view.story.tale and view.story.tale.is_last_chance:
        return _A_TRIFLE
    return _GOLD_PRICE / sqrt(view.chips(seat, Chip.GOLD))


def _lifts(what: str, before: Option, after: Option) -> str:
    return f"{what} lifts your chance from {before.chance:.0%} to {after.chance:.0%}."


def _playing(view: DrawView, seat: SeatId, cards: tuple[Card, ...]) -> Option:
    chance = odds.chance_of_play(view, seat, cards)
    deed = "" if cards else "standing on the board"
    return Option(do.Play(seat=seat, cards=cards), cards, chance, True, deed)


def _after_the_deal(view: DrawView, seat: SeatId) -> Advice:
    if wins := best_plays.winning_plays(view, seat):
        cards, verdict = wins[0]
        # Besides the best, only plays that carry no idle card.
        sets = [set(each) for each, _ in wins]
        lean = (each for each, _ in wins[1:] if not any(other < set(each) for other in sets))
        options = [_playing(view, seat, each) for each in (cards, *lean)]
        idle = [card for card in cards if card not in verdict.hand.cards]
        used = view.deck.labels(card for card in cards if card not in idle)
        what = f"Play {used} for" if used else "The board alone gives you"
        shed = f"; shed {view.deck.labels(idle)} too" if idle else ""
        gold = f" and earns {verdict.gold} gold" if verdict.gold else ""
        but = ", though with a complication" if verdict.complication else ""
        reason = f"{what} {verdict.hand}, which {verdict.margin}{gold}{but}{shed}."
        return Advice(tuple(options), options[0].command, reason)

    tries = [best_plays.cast_offs(view, seat), ()]
    if view.has_blind_card(seat):
        tries += [(card,) for card in view.hand if view.allowance(seat)]
    options = [_playing(view, seat, cards) for cards in dict.fromkeys(tries)]
    best = as_is = max(options, key=lambda option: option.chance)
    reason = _without_chips(view, seat, as_is)
    if do.DrawCard(seat=seat).refusal(view) is None and view.allowance(seat):
        chance = odds.chance_after_drawing(view, seat)
        options.append(draw := Option(do.DrawCard(seat=seat), (), chance, True, "drawing a card"))
        if chance - as_is.chance >= _gold_price(view, seat):
            best, reason = draw, _lifts("Drawing a card for a gold chip", as_is, draw)
    if do.Double(seat=seat).refusal(view) is None:
        challenge = view.challenge.model_copy(update={"doubled": [seat]})
        chance = odds.chance_with_allowance(
            view, seat, challenge.allowance(seat, view.seats[seat].sheet)
        )
        options.append(double := Option(do.Double(seat=seat), (), chance, True, "doubling up"))
        if chance - _BLACK_PRICE > best.chance:
            best, reason = double, "Doubling your rank wins, at the price of a weakness challenge."
    return Advice(tuple(options), best.command, reason)


def _without_chips(view: DrawView, seat: SeatId, best: Option) -> str:
    if best.chance:
        return f"It rests on the blind card, which wins {best.chance:.0%} of the time."
    if best.cards:
        return f"Nothing you can play wins, so throw in {view.deck.labels(best.cards)} and redraw."
    return view.warning(seat) or "Nothing you can play wins, so keep your cards for next time."
