"""The chance that a card or a hand wins, from what one viewer can know.

A chance is that of the cards alone: insurance may still buy the success.
"""

from collections import Counter
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from math import comb, prod
from random import Random

from engine.core.audience import DEALER, SeatId
from engine.core.cards import Card
from engine.core.zones import DECK, DISCARDS, play
from engine.games.fistful.hands import Hand
from engine.games.fistful.phases import HAND_SIZE, Gang, Person, Task, Thing, opposing_seat
from engine.games.fistful.scoring import Strength
from engine.games.fistful.solo import opponent_model
from engine.games.fistful.view import FistfulView


@dataclass(frozen=True, slots=True)
class Odds:
    success: float
    setback: float
    """Failing; or against a gang being hit, which can come with a success."""
    exact: bool = True
    spendthrift: float = 0
    """The chance that the opponent is wearing their hand down."""


def unseen(view: FistfulView) -> Counter[Card]:
    seen = Counter(view.piles[DISCARDS].shown)
    seen.update(card for zone in view.piles for card in view.faces(zone))
    return Counter(view.deck.pack * view.decks) - seen


def of_cards(view: FistfulView, seat: SeatId, cards: Iterable[Card]) -> dict[Card, Odds]:
    """For a task, or for going before the other side."""
    contest = view.contest
    strengths = {card: view.score(seat, card).strength for card in cards}
    match contest.against:
        case Thing(target=target):
            won, lost = Odds(1.0, 0.0), Odds(0.0, 1.0)
            return {c: won if total >= target else lost for c, (total, _) in strengths.items()}
        case Gang():
            assert isinstance(contest, Task)
            members = [view.score(DEALER, card).strength for card in unseen(view).elements()]
            return {c: _against_gang(s, members, contest.gang_size) for c, s in strengths.items()}
        case Person():
            plays = [opponent_model.Forecast(_top_card(view))]
        case _:
            other_side = opposing_seat(contest.against)
            opponents = [other_side]
            if seat == other_side:
                opponents = [player for player in contest.players if player != seat]
            plays = [
                opponent_model.next_play(view, opponent, unseen(view)) for opponent in opponents
            ]
    is_counted = isinstance(contest.against, Person)
    return {card: _against(strength, plays, is_counted) for card, strength in strengths.items()}


def _against(own: Strength, forecasts: list[opponent_model.Forecast], exact: bool) -> Odds:
    plays = [forecast.chances for forecast in forecasts]
    beats_all = prod(sum(p for theirs, p in each.items() if theirs < own) for each in plays)
    unbeaten = prod(1 - sum(p for theirs, p in each.items() if theirs > own) for each in plays)
    return Odds(min(1, beats_all), min(1, 1 - unbeaten), exact, forecasts[0].spendthrift)


def _against_gang(own: Strength, members: list[Strength], size: int) -> Odds:
    harmless = sum(member <= own for member in members)
    falls = sum(member < own for member in members) / len(members)
    return Odds(falls, 1 - comb(harmless, size) / comb(len(members), size))


def _top_card(view: FistfulView) -> Mapping[Strength, float]:
    hidden = list(unseen(view).elements())
    # With the pile empty, the card will come from the discards, of which some were seen.
    shown = () if view.count(DECK) else view.piles[DISCARDS].shown
    each_shown = 1 / view.count(DISCARDS) if shown else 0
    each_hidden = (1 - each_shown * len(shown)) / len(hidden)
    chances: dict[Strength, float] = {}
    for cards, chance in ((shown, each_shown), (hidden, each_hidden)):
        for card in cards:
            strength = view.score(DEALER, card).strength
            chances[strength] = chances.get(strength, 0) + chance
    return chances


def of_hand(view: FistfulView, seat: SeatId, hand: Hand, random: Random) -> tuple[float, bool]:
    """The chance of winning if the hands are shown, and whether that is exact."""
    if seat != DEALER and (shown := view.faces(play(DEALER))):
        return float(hand > view.poker_hand(DEALER, shown)), True
    from engine.games.fistful.solo import sampling

    pool = list(unseen(view).elements())
    if seat == DEALER:
        return sampling.beats_outbidder(view, view.contest.players[0], hand, pool, random), False
    return sampling.beats_dealer(view, hand, pool, random), False


def of_fresh_hand(view: FistfulView, task: Task, target: int) -> float:
    """The chance that a newly dealt hand holds a card that meets a target."""
    pack = view.deck.pack * view.decks
    short = sum(view.score(task.player, card, task).total < target for card in pack)
    return 1 - comb(short, HAND_SIZE) / comb(len(pack), HAND_SIZE)
