"""Odds and a hint for a player, and odds for the Dealer who is setting a challenge."""

from collections.abc import Iterator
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
from engine.games.draw.verdicts import Verdict
from engine.games.draw.view import DrawView
from engine.kit.advice import Advice, Option, Prospect, percent, thrift
from engine.text.prose import listed

_GOLD_PRICE = 0.12
"""The least that a gold chip should add to the chance of winning."""
_BLACK_PRICE = 0.2
_ON_THE_ROAD, _IN_THE_FINALE = 3, 0.4
_GOLD, _BLACK = "It cost a gold chip.", "It cost the black chip."
_A_POINT = 0.006
"""What a point of a play's profit is worth."""


def advise(view: DrawView, random: Random, effort: float = 1) -> Advice | None:
    """For a seat that the table is waiting on. Each chance supposes no further chip is spent."""
    seat = view.seat
    if seat is None or seat not in view.awaited:
        return None
    if isinstance(view.phase, Called):
        return _before_the_deal(view, seat, random, max(1, round(odds.SAMPLES * effort)))
    if isinstance(view.phase, Dealt):
        return _after_the_deal(view, seat)
    poorest = best_plays.poorest(view, seat, len(view.hand) - HAND_SIZE)
    discard = _discarding(view, do.Discard(seat=seat, cards=poorest))
    return Advice((), discard.command, "Let go of what is least likely to make a hand.", (discard,))


def rate(view: DrawView, play: Command, random: Random) -> Option | None:
    if isinstance(play, do.Discard):
        return _discarding(view, play)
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

    # The same deals for each, so that luck in the sampling does not come between them.
    seed = random.random()

    def chance(outlook: odds.Outlook) -> float:
        return outlook.chance(stock, hand, Random(seed), samples)

    as_is, kept = chance(now), 0.0
    if view.chips(seat, Chip.BLACK):
        # Kept, the chip can double the rank after the deal, and only if that turns out to win.
        doubled = replace(now, allowance=now.allowance + sheet.rank(challenge.skill))
        kept = (chance(doubled) - as_is) * (1 - _black_price(view))
    ready = Option(
        do.Ready(seat=seat), (), as_is, False, "taking the deal as it stood", price=-kept
    )
    reasons = {
        ready: f"You win {percent(as_is)} of deals as it stands, so keep your chips for now."
    }
    if (lower := do.Lower(seat=seat)).refusal(view) is None:
        lowered, price = (
            chance(replace(now, difficulty=now.difficulty - 1)),
            _gold_price(view, seat),
        )
        option = Option(lower, (), lowered, False, "lowering it", price=price - kept, aside=_GOLD)
        reasons[option] = _lifts("A gold chip", ready, option)
    if (halve := do.Halve(seat=seat)).refusal(view) is None:
        halved, price = chance(replace(now, difficulty=challenge.if_halved)), _black_price(view)
        option = Option(halve, (), halved, False, "halving it", price=price, aside=_BLACK)
        reasons[option] = _lifts("Halving the difficulty", ready, option)
    best = max(reasons, key=lambda option: option.worth)
    return Advice(tuple(reasons), best.command, reasons[best])


def _scarcity(view: DrawView) -> float:
    """A tale is won in its last scene, so that is what chips are for."""
    if (tale := view.story.tale) is None or tale.is_last_chance:
        return thrift(view)
    return _ON_THE_ROAD if tale.to_come != 0 else _IN_THE_FINALE


def _gold_price(view: DrawView, seat: SeatId) -> float:
    """A hoard makes each chip cheaper."""
    return _scarcity(view) * _GOLD_PRICE / sqrt(view.chips(seat, Chip.GOLD))


def _black_price(view: DrawView) -> float:
    return _scarcity(view) * _BLACK_PRICE


def _lifts(what: str, before: Option, after: Option) -> str:
    return f"{what} lifts your chance from {percent(before.chance)} to {percent(after.chance)}."


def _discarding(view: DrawView, discard: do.Discard) -> Option:
    price = _price(view, best_plays.profit(view, discard.seat, discard.cards, None))
    deed = f"discarding {view.deck.labels(discard.cards)}"
    return Option(discard, discard.cards, 0, True, deed, price=price)


def _price(view: DrawView, profit: int) -> float:
    return -thrift(view) * _A_POINT * profit


def _playing(view: DrawView, seat: SeatId, cards: tuple[Card, ...]) -> Option:
    chance, verdict = odds.chance_of_play(view, seat, cards), view.preview(seat, cards)
    price = _price(view, best_plays.profit(view, seat, cards, verdict))
    deed = "" if cards else "standing on the board"
    aside = f"It brought {listed(verdict.spoils)}." if verdict.spoils else ""
    return Option(
        do.Play(seat=seat, cards=cards), cards, chance, True, deed, price=price, aside=aside
    )


def _after_the_deal(view: DrawView, seat: SeatId) -> Advice:
    if wins := best_plays.winning_plays(view, seat):
        return _winning(view, seat, wins)
    tries = [best_plays.cast_offs(view, seat), ()]
    if view.has_blind_card(seat):
        tries += [(card,) for card in view.hand if view.allowance(seat)]
    plays = [_playing(view, seat, cards) for cards in dict.fromkeys(tries)]
    as_is = max(plays, key=lambda option: option.worth)
    spends = list(_spending(view, seat, as_is))
    best = max([as_is, *spends], key=lambda option: option.worth)
    reason = "Doubling your rank wins, at the price of a weakness challenge."
    if best is as_is:
        reason = _without_chips(view, seat, as_is)
    elif isinstance(best.command, do.DrawCard):
        reason = _lifts("Drawing a card for a gold chip", as_is, best)
    return Advice((*plays, *spends), best.command, reason)


def _spending(view: DrawView, seat: SeatId, as_is: Option) -> Iterator[Option]:
    """The cards that would then be played are priced as the best play's are."""
    is_won = as_is.chance == 1
    if (draw := do.DrawCard(seat=seat)).refusal(view) is None:
        chance = 1 if is_won else odds.chance_after_drawing(view, seat)
        price = as_is.price + _gold_price(view, seat)
        yield Option(draw, (), chance, True, "drawing a card", price=price, aside=_GOLD)
    if (double := do.Double(seat=seat)).refusal(view) is None:
        challenge = view.challenge.model_copy(update={"doubled": [seat]})
        allowance = challenge.allowance(seat, view.seats[seat].sheet)
        chance, price = (
            odds.chance_with_allowance(view, seat, allowance),
            as_is.price + _black_price(view),
        )
        yield Option(double, (), chance, True, "doubling up", price=price, aside=_BLACK)


def _winning(view: DrawView, seat: SeatId, wins: list[tuple[tuple[Card, ...], Verdict]]) -> Advice:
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
    needless = tuple(_spending(view, seat, options[0]))
    return Advice(tuple(options), options[0].command, reason, needless)


def _without_chips(view: DrawView, seat: SeatId, best: Option) -> str:
    if best.chance:
        return f"It rests on the blind card, which wins {best.chance:.0%} of the time."
    if best.cards:
        return f"Nothing you can play wins, so throw in {view.deck.labels(best.cards)} and redraw."
    return view.warning(seat) or "Nothing you can play wins, so keep your cards for next time."
