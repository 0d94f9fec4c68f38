"""The chance of a whole fight by cards alone, and the chips that it should cost.

A life is a chip, or the blow that finds none. Importing this loads NumPy.
"""

from abc import ABC, abstractmethod
from functools import cached_property
from math import ceil
from random import Random

import numpy as np

from engine.core.audience import DEALER, SeatId
from engine.core.cards import Card
from engine.core.levels import Level
from engine.games.fistful.phases import Adversary, Gang, Showdown, Task, figurehead
from engine.games.fistful.solo import duels, odds, prices, sampling
from engine.games.fistful.solo.forecast import Forecast, bonus
from engine.games.fistful.solo.odds import Odds
from engine.games.fistful.solo.opponent_model import KEPT, Floats, as_number, pack_of
from engine.games.fistful.solo.prices import Bargain
from engine.games.fistful.view import FistfulView

_OUTPLAYED: dict[Level | None, tuple[float, float]] = {
    Level.GREENHORN: (0.165, 0.125),
    Level.REGULAR: (0.05, 0.01),
    Level.CARDSHARP: (-0.025, 0),
    None: (0, 0),
}
"""What the coach gains on each level in the chance of a round, in changing suits and in one."""
_A_HENCHMAN = 0.6
"""What one adds to the leader's cards."""
_DRAWS = 400


class Bout(ABC):
    """A fight as one seat has it. The members of a party are each left their share of the foes."""

    def __init__(self, view: FistfulView, seat: SeatId) -> None:
        self.view, self.seat, self.task = view, seat, view.contest
        self.party = len(view.fight.party) if view.fight else 1
        self.pack = pack_of(view.deck, view.decks)
        self.unseen = odds.unseen(view)
        self.chips = _chips(view, seat)
        self.cards = tuple(dict.fromkeys(view.hand))

    @property
    def ends_with_a_failure(self) -> bool:
        """The automated Dealer drives a party off, unless the tale rests on the fight."""
        tale, fight = self.view.story.tale, self.view.fight
        if not (tale and fight) or tale.is_last_chance or self.seat == DEALER:
            return False
        return fight.failures + 1 >= self.party

    @cached_property
    def round(self) -> dict[Card, Odds]:
        return odds.of_cards(self.view, self.seat, self.cards)

    def after_playing(self, is_insured: bool) -> dict[Card, Bargain]:
        bargains = self._priced(self._after_playing(is_insured), self.chips)
        return dict(zip(self.cards, bargains, strict=True))

    def best_card(self) -> Card:
        """For the fight alone, whatever it costs."""
        return self.cards[int(self._after_playing(is_insured=False)[-1].argmax())]

    def afresh(self, chips: int) -> Bargain:
        """With so many chips and new hands, as after a poker hand that has not won."""
        return self._priced(self._afresh(chips), chips)[0]

    def _priced(self, chances: Floats, chips: int) -> list[Bargain]:
        each_hit = [prices.of_chips(self.view, chips - lost) for lost in range(chips + 1)]
        tolls = np.array(each_hit) @ (1 - chances)
        return list(map(Bargain, chances[-1].clip(0, 1).tolist(), tolls.tolist()))

    @abstractmethod
    def _after_playing(self, is_insured: bool) -> Floats:
        """At [hits, card], the chance of winning and taking no more hits than that."""

    @abstractmethod
    def _afresh(self, chips: int) -> Floats:
        """The same, with one column for a new hand."""


def bout(view: FistfulView, seat: SeatId, random: Random, effort: float) -> Bout:
    against, foes = view.contest.against, view.fight.standing(view.cast) if view.fight else []
    if isinstance(against, Gang) and not foes[1:]:
        return GangFight(view, seat, random, max(20, round(_DRAWS * effort)))
    return Duel(view, seat)


def _chips(view: FistfulView, seat: SeatId) -> int:
    """With any that are in the pot."""
    contest = view.contest
    if seat == DEALER:
        return _lives_of_the_cast(view) - 1
    if isinstance(contest, Showdown):
        return view.chips(seat) + contest.stake
    return view.chips(seat) + (isinstance(contest, Task) and seat in contest.insured_by)


def _lives_of_the_cast(view: FistfulView) -> int:
    leader = str(figurehead(view.contest.against))
    foes = view.fight.standing(view.cast) if view.fight else []
    lives = sum(view.chips(foe) + view.cast[foe].left for foe in {leader, *foes} & {*view.cast})
    return max(1, ceil(lives / (len(view.fight.party) if view.fight else 1)))


class Duel(Bout):
    """Against the named, or another player. Extras who fight beside them count a life each."""

    def __init__(self, view: FistfulView, seat: SeatId) -> None:
        super().__init__(view, seat)
        against = self.task.against
        self.opponent = odds.opponents_of(self.task, seat)[0]
        self.theirs = _chips(view, self.opponent) + 1
        self.rounds_to_come = self.chips + self.theirs - 1
        backing = _A_HENCHMAN * len(against.henchmen) if isinstance(against, Adversary) else 0
        self.edge: float = bonus(view, seat) - bonus(view, self.opponent)
        self.edge += backing if seat == DEALER else -backing
        level = view.story.dealers_level if self.opponent == DEALER else None
        self.skill = _OUTPLAYED[level][view.fight is not None]

    @cached_property
    def forecast(self) -> Forecast:
        return Forecast(self.view, self.opponent, self.unseen, (self.chips + 1, self.theirs))

    @cached_property
    def round(self) -> dict[Card, Odds]:
        if isinstance(self.task.against, Gang):
            return odds.of_cards(self.view, self.seat, self.cards)
        strengths = {card: self.view.score(self.seat, card).strength for card in self.cards}
        return {c: Odds(*self.forecast.against(s), exact=False) for c, s in strengths.items()}

    @cached_property
    def outlook(self) -> duels.Outlook:
        hand = self.view.hand
        places = np.array([self.pack.place[card] for card in hand])
        outlook = self.forecast.future.outlook(
            places, self.forecast.kept, self.rounds_to_come, self.edge
        )
        return duels.Outlook(outlook.rounds[list(map(hand.index, self.cards))] + self.skill)

    def _after_playing(self, is_insured: bool) -> Floats:
        wins, losses = np.array([(o.success, o.setback) for o in self.round.values()]).T
        if is_insured and isinstance(self.task.against, Gang):
            wins = np.ones_like(wins)
        lives = np.arange(1, self.chips + 2)
        whole: Floats = self.outlook.after(wins, losses, lives, self.theirs)
        if self.ends_with_a_failure and not is_insured:
            whole -= losses * self.outlook.chance(lives - 1, self.theirs)
        return whole

    def _afresh(self, chips: int) -> Floats:
        rounds = self.forecast.future.afresh(chips + self.theirs, self.edge).rounds
        return duels.Outlook(rounds + self.skill).chance(np.arange(1, chips + 2), self.theirs)


class GangFight(Bout):
    """Later rounds are insured, so each downs one, and the question is how many cost a chip."""

    def __init__(self, view: FistfulView, seat: SeatId, random: Random, samples: int) -> None:
        super().__init__(view, seat)
        assert isinstance(self.task.against, Gang)
        self.size = view.cast[self.task.against.extra].left
        pool = list(self.unseen.elements())
        turned = np.sort([as_number(view.score(DEALER, card).strength) for card in pool])
        strengths = self.pack.strengths[self.task.suit] + bonus(view, seat)
        harmless = np.searchsorted(turned, strengths, side="right") / len(turned)
        self._held = harmless[[self.pack.place[card] for card in view.hand]]
        """For each card, the chance that one of the gang does not beat it."""
        deals = sampling.deal(len(pool), KEPT + self.size, samples, random)
        self._drawn = harmless[[self.pack.place[card] for card in pool]][deals]

    def _after_playing(self, is_insured: bool) -> Floats:
        hand = self.view.hand
        kept = np.array([np.delete(self._held, hand.index(card)) for card in self.cards])
        hands = np.repeat(kept[:, None], len(self._drawn), axis=1)
        fewer = self._fought(hands, self.size - self.party, self.chips)
        falls, hit = np.array([(o.success, o.setback) for o in self.round.values()]).T
        if is_insured:
            falls = np.ones_like(falls)
        clean = np.minimum(falls, 1 - hit)
        after_a_hit = (falls - clean) * fewer
        if not (is_insured or self.ends_with_a_failure):
            as_many = self._fought(hands, self.size - self.party + 1, self.chips)
            after_a_hit = after_a_hit + (1 - falls) * as_many
        whole: Floats = clean * fewer + np.pad(after_a_hit[:-1], ((1, 0), (0, 0)))
        return whole

    def _afresh(self, chips: int) -> Floats:
        return self._fought(self._drawn[None, :, -KEPT:], self.size, chips)

    def _fought(self, hands: Floats, size: int, chips: int) -> Floats:
        """It may pay to throw the first rounds, and save good cards until the gang is smaller."""
        sizes = range(size, 0, -self.party)
        throws = range(max(1, min(chips + 1, len(sizes))))
        best: Floats = np.max([self._throwing(n, hands, sizes, chips) for n in throws], axis=0)
        return best

    def _throwing(self, thrown: int, hands: Floats, sizes: range, chips: int) -> Floats:
        """At [hits, hand], the chance of taking no more, playing the best card after so many."""
        at_most = np.ones((chips + 1, *hands.shape[:2]))
        for turn, size in enumerate(sizes):
            drawn = self._drawn[:, turn % self._drawn.shape[1]]
            hands = np.sort(np.dstack([hands, np.broadcast_to(drawn, hands.shape[:2])]))
            place = 0 if turn < thrown else -1
            safe, hands = hands[..., place] ** size, np.delete(hands, place, axis=-1)
            at_most[1:] = safe * at_most[1:] + (1 - safe) * at_most[:-1]
            at_most[0] *= safe
        chances: Floats = at_most.mean(axis=-1)
        return chances
