"""Chances, from what a view shows and a guess at the cards that it does not."""

from collections import Counter
from collections.abc import Iterable, Sequence
from random import Random

from engine.core.cards import Card, Suit
from engine.core.zones import discards_of, hand
from engine.games.cards_rpg.phases import HINTS, TARGETS, Struggle, Who
from engine.games.cards_rpg.scoring import Terms, damage, value_against
from engine.games.cards_rpg.view import CardsView

Runs = list[tuple[int, list[int]]]
"""For each suit that a hand can play in: how many cards it takes, and their worths, best first."""


def deal_runs(
    action: Terms, cards: Sequence[Card], size: int, samples: int, random: Random
) -> list[Runs]:
    """Hands dealt at random from these cards, sorted for an action."""
    needed = {suit: action.needed(suit) for suit in Suit}
    uses = [
        [(suit, action.worth(card, suit)) for suit in ([card.suit] if card.suit else Suit)]
        for card in cards
    ]
    hands = []
    for _ in range(samples):
        worths: dict[Suit, list[int]] = {suit: [] for suit in needed}
        for card in random.sample(uses, size):
            for suit, worth in card:
                worths[suit].append(worth)
        hands.append(
            [(n, sorted(worths[s], reverse=True)) for s, n in needed.items() if len(worths[s]) >= n]
        )
    return hands


def best_value(runs: Runs, target: int) -> int:
    """The most that a hand can score: its top cards if they all reach, or its nearest miss."""
    return max(
        (value_against(w[:n] if w[n - 1] >= target else w, target) for n, w in runs), default=0
    )


def likely_targets(view: CardsView) -> Sequence[int]:
    """What the open Task’s target may be, taking a ready-made hint at its word."""
    return [view.target] if view.target else HINTS.get(view.task.hint, TARGETS)


class Guard:
    """What an attack on somebody can expect, if they make the best defence that they hold.

    Their hand is taken to be any of the cards of their deck that have not been seen to go.
    """

    def __init__(
        self, view: CardsView, struggle: Struggle, who: Who, samples: int, random: Random
    ) -> None:
        self._values: dict[int, Counter[int]] = {}
        self._hands: list[Runs] = []
        if foe := view.rated(who):
            self._hands.append([(1, [struggle.rating(who, foe.defence)])])
        else:
            seat = view.seat_of(who)
            unseen = Counter(view.deck.pack) - Counter(view.piles[discards_of(seat)].shown)
            action = view.terms(struggle, who, struggle.stance_of(who).defence, None)
            size = view.count(hand(seat))
            self._hands = deal_runs(action, list(unseen.elements()), size, samples, random)
        self.exact = foe is not None

    def damages(self, attack: Sequence[int]) -> Iterable[tuple[int, float]]:
        """The damage that cards of these worths may do, each with its chance."""
        value = max(attack)
        if value not in self._values:
            self._values[value] = Counter(best_value(runs, value) for runs in self._hands)
        for defence, hands in self._values[value].items():
            yield damage(attack, defence), hands / len(self._hands)

    def chance(self, attack: Sequence[int]) -> float:
        """Of doing any damage at all."""
        return min(1.0, sum(odds for points, odds in self.damages(attack) if points))
