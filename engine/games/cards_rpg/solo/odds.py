"""Chances, from what a view shows and a guess at the cards that it does not."""

from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from random import Random

from engine.core.audience import DEALER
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
    """What an attack on somebody can expect.

    A foe answers as the GM's level has it. A player is taken to make the best defence of a hand
    that could be any of the cards of their deck not seen to go.
    """

    def __init__(
        self, view: CardsView, struggle: Struggle, who: Who, samples: int, random: Random
    ) -> None:
        self._known: dict[tuple[int, int], list[tuple[int, float]]] = {}
        self._hands: list[Runs] = []
        self._defences: dict[int, Counter[int]] = {}
        self._answer: Callable[[Sequence[int]], list[tuple[int, float]]] = self._at_best
        if foe := view.rated(who):
            self._hands.append([(1, [struggle.rating(who, foe.defence)])])
        elif who in view.cast and view.seat != DEALER:
            from engine.games.cards_rpg.solo.struggle_odds import Defender, Imagined

            self._answer = Defender(Imagined(view, struggle, samples, random), who).damages
        else:
            seat = view.seat_of(who)
            unseen = Counter(view.deck.pack) - Counter(view.piles[discards_of(seat)].shown)
            action = view.terms(struggle, who, struggle.stance_of(who).defence, None)
            size = view.count(hand(seat))
            self._hands = deal_runs(action, list(unseen.elements()), size, samples, random)
        self.exact = foe is not None

    def damages(self, attack: Sequence[int]) -> Iterable[tuple[int, float]]:
        """The damage that cards of these worths may do, each with its chance."""
        span = min(attack), max(attack)
        if span not in self._known:
            self._known[span] = self._answer(span)
        return self._known[span]

    def _at_best(self, attack: Sequence[int]) -> list[tuple[int, float]]:
        if (value := max(attack)) not in self._defences:
            self._defences[value] = Counter(best_value(runs, value) for runs in self._hands)
        defences = self._defences[value]
        return [(damage(attack, best), n / len(self._hands)) for best, n in defences.items()]

    def chance(self, attack: Sequence[int]) -> float:
        """Of doing any damage at all."""
        return min(1.0, sum(odds for points, odds in self.damages(attack) if points))
