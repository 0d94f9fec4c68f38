"""Reading an opponent: what their past plays say of the card that they will play next.

Three styles are weighed by how well each would have foretold those plays. One always plays its
best card, so whatever it kept was weaker. One plays anything. One keeps to its usual totals.
"""

from collections import Counter, defaultdict
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache
from math import prod

from engine.core.audience import DEALER, SeatId
from engine.core.cards import Card, Suit
from engine.core.decks import Deck
from engine.games.fistful.phases import HAND_SIZE, cards_seen_by
from engine.games.fistful.scoring import Strength, score
from engine.games.fistful.view import FistfulView

# The weight of each style before any play is seen: best card, anything, usual totals.
_FEARING_THE_WORST = (0.96, 0.02, 0.02)
_SIZING_UP_A_PLAYER = (0.5, 0.25, 0.25)
_SLIP = 0.03
"""How often even the first style plays something else."""
_OPEN_MIND = 0.3
_LIKENESS = 0.45
"""How much a total that was played says for one that is a point away."""
_KEPT = HAND_SIZE - 1


@dataclass(frozen=True)
class Forecast:
    chances: Mapping[Strength, float]
    """Of each strength that the opponent could show in the challenge under way."""
    spendthrift: float = 0
    """The chance that they always play their best card, and so wear their hand down."""


def next_play(view: FistfulView, opponent: SeatId, unseen: Counter[Card]) -> Forecast:
    styles = _SIZING_UP_A_PLAYER if view.seat == DEALER else _FEARING_THE_WORST
    reading = _Reading(view.deck, unseen, styles)
    for suit, card in view.track_record.get(opponent, ()):
        reading.learn(suit, card)
    drawn = cards_seen_by(opponent, view.contest) - _KEPT
    chances: dict[Strength, float] = defaultdict(float)
    for card, chance in reading.foretell(view.contest.suit, drawn).items():
        chances[view.score(opponent, card).strength] += chance
    return Forecast(chances, reading.styles[0] / sum(reading.styles))


@cache
def _strengths(deck: Deck, suit: Suit) -> Mapping[Card, Strength]:
    return {card: score(card, suit, deck=deck).strength for card in deck.pack}


class _Reading:
    def __init__(self, deck: Deck, unseen: Counter[Card], styles: tuple[float, ...]) -> None:
        self.deck, self.unseen, self.size = deck, unseen, unseen.total()
        self.styles = styles
        self.kept = dict.fromkeys(deck.pack, 1 / self.size)
        """For the first style, the chance that a card kept from earlier is this one."""
        self.usual = [_OPEN_MIND] * (max(_strengths(deck, Suit.CLUBS).values())[0] + 1)
        """For the third style, the weight of each total."""

    def learn(self, suit: Suit, played: Card) -> None:
        strengths, any_card = _strengths(self.deck, suit), 1 / self.size
        strength = strengths[played]
        weaker = [(card, n) for card, n in self.unseen.items() if strengths[card] <= strength]
        kept_weaker = sum(self.kept[card] * n for card, n in weaker) or any_card
        drawn_weaker = sum(n for _, n in weaker) * any_card or any_card

        # The best card was one of those kept, or the one last drawn; or the play was a slip.
        was_kept = _KEPT * self.kept[played] * kept_weaker ** (_KEPT - 1) * drawn_weaker
        was_drawn = any_card * kept_weaker**_KEPT
        was_slip = any_card * _SLIP
        by_best = was_kept + was_drawn + was_slip
        stays = (was_drawn + was_kept * (_KEPT - 1) / _KEPT) / kept_weaker
        joins = was_kept / _KEPT * any_card / drawn_weaker
        self.kept = {
            card: (
                (stays * chance + joins) * (strengths[card] <= strength)
                + was_slip * (_KEPT * chance + any_card) / HAND_SIZE
            )
            / by_best
            for card, chance in self.kept.items()
        }

        by_habit = self.usual[strength[0]] / sum(self._habit(suit).values())
        best, anything, habit = self.styles
        self.styles = (best * by_best, anything * any_card, habit * by_habit)
        for total in range(len(self.usual)):
            self.usual[total] += _LIKENESS ** abs(total - strength[0])

    def foretell(self, suit: Suit, drawn: int) -> dict[Card, float]:
        """The chance of each card, from a hand of those kept and that many newly drawn."""
        best, anything, habit = (weight / sum(self.styles) for weight in self.styles)
        by_habit = self._habit(suit)
        habit /= sum(by_habit.values())
        chances, kept, weaker, so_far = {}, 0.0, 0, 0.0
        for card in sorted(self.unseen, key=_strengths(self.deck, suit).__getitem__):
            copies = self.unseen[card]
            kept, weaker = kept + self.kept[card] * copies * self.size, weaker + copies
            # The chance that nothing in the hand is stronger, dealing without replacement.
            ways = ([kept] * _KEPT + [weaker] * drawn)[: self.size]
            no_stronger = prod(max(0, way - n) / (self.size - n) for n, way in enumerate(ways))
            chances[card] = (
                best * (no_stronger - so_far)
                + anything * copies / self.size
                + habit * by_habit[card]
            )
            so_far = no_stronger
        return chances

    def _habit(self, suit: Suit) -> dict[Card, float]:
        strengths = _strengths(self.deck, suit)
        return {card: self.usual[strengths[card][0]] * n for card, n in self.unseen.items()}
