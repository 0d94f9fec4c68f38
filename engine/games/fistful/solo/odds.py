"""The chance that a card or a hand wins, from what one viewer can know.

A chance is that of the cards alone: insurance may still buy the success.
"""

from collections import Counter
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from functools import cache
from math import comb, prod

from engine.core.audience import DEALER, SeatId
from engine.core.cards import Card
from engine.core.decks import Deck
from engine.core.zones import DECK, DISCARDS
from engine.games.fistful.phases import HAND_SIZE, Contest, Gang, Person, Task, Thing, opposing_seat
from engine.games.fistful.scoring import Strength
from engine.games.fistful.view import FistfulView


@dataclass(frozen=True, slots=True)
class Odds:
    success: float
    setback: float
    """Failing; or against a gang being hit, which can come with a success."""
    exact: bool = True


def unseen(view: FistfulView) -> Counter[Card]:
    cards = Counter(_pack(view.deck, view.decks))
    cards.subtract(view.piles[DISCARDS].shown)
    cards.subtract(card for zone in view.piles for card in view.faces(zone))
    return cards


@cache
def _pack(deck: Deck, packs: int) -> Counter[Card]:
    return Counter(deck.pack * packs)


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
            turned = _top_card(view)
            return {c: _against(s, turned) for c, s in strengths.items()}
    from engine.games.fistful.solo.forecast import Forecast

    forecasts = [Forecast(view, other, unseen(view)) for other in opponents_of(contest, seat)]
    return {
        card: _against_all([Odds(*forecast.against(strength)) for forecast in forecasts])
        for card, strength in strengths.items()
    }


def opponents_of(contest: Contest, seat: SeatId) -> list[SeatId]:
    other_side = opposing_seat(contest.against)
    return [s for s in contest.players if s != seat] if seat == other_side else [other_side]


def _against(own: Strength, turned: Mapping[Strength, float]) -> Odds:
    wins = sum(chance for theirs, chance in turned.items() if theirs < own)
    losses = sum(chance for theirs, chance in turned.items() if theirs > own)
    return Odds(min(1, wins), min(1, losses))


def _against_all(each: list[Odds]) -> Odds:
    return Odds(prod(o.success for o in each), 1 - prod(1 - o.setback for o in each), exact=False)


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


def of_fresh_hand(view: FistfulView, task: Task, target: int) -> float:
    """The chance that a newly dealt hand holds a card that meets a target."""
    pack = view.deck.pack * view.decks
    short = sum(view.score(task.player, card, task).total < target for card in pack)
    return 1 - comb(short, HAND_SIZE) / comb(len(pack), HAND_SIZE)
