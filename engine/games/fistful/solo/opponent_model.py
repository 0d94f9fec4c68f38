"""Reading an opponent: what their past plays say of their hand, and of their next card.

A style plays the card nearest to its aim, or else any card. The styles are weighed by how well
each foretold the last plays, and an opponent may change style at any time. A play also tells what
was not held: one who plays their best kept nothing better.

The last axis of an array runs over a pack's faces. One before it may run over duels, so that
thousands can be played at once. Importing this loads NumPy.
"""

from __future__ import annotations

from dataclasses import dataclass
from functools import cache
from typing import Any

import numpy as np
from numpy.typing import ArrayLike, NDArray

from engine.core.cards import Suit
from engine.core.decks import Deck
from engine.core.levels import Level
from engine.games.fistful.phases import HAND_SIZE
from engine.games.fistful.scoring import Strength, score

Floats = NDArray[np.floating[Any]]

KEPT = HAND_SIZE - 1
_AIMS = (1, 0.82, 0.66, 0.45, 0)
"""As the share of the pack that is weaker. After these styles comes the one that plays anything."""
_STRICTNESS = np.array([0.97, 0.58, 0.58, 0.58, 0.82, 0], np.float32)
"""How sure it is that a style held no card that it likes better than the one that it played."""
_HIGHEST = np.eye(len(_STRICTNESS), dtype=np.float32)[0]
_RIVALS = KEPT - 0.5
"""The other cards kept that a card must be preferred to. The half is because no two are alike."""


@dataclass(frozen=True)
class Habits:
    """What is expected of a sort of opponent, as a weight for each style."""

    at_first: tuple[float, ...]
    later: tuple[float, ...]
    """What they change to."""
    fickleness: float
    """The chance of a change between two plays."""
    urgency: float = 0
    """They turn to their best card with this chance, to the power of the most rounds left."""
    alarm: float = 0
    """And with this one, to the power of the fewest."""
    evenness: float = 0
    """In a fight of one suit, how far they play their good cards in no order that can be read."""
    hoarding: tuple[float, float] = (0, 0)
    """How much likelier the weakest card and the strongest are to be kept than the styles say."""


HABITS = {
    Level.GREENHORN: Habits((0.28, 0, 0, 0, 0, 0.72), (0.28, 0, 0, 0, 0, 0.72), 1),
    Level.REGULAR: Habits((0.99, 0, 0, 0, 0, 0.01), (0.99, 0, 0, 0, 0, 0.01), 1),
    # Fitted to what it plays.
    Level.CARDSHARP: Habits(
        at_first=(0.06, 0.07, 0.03, 0.48, 0.01, 0.35),
        later=(0.16, 0.04, 0.01, 0.35, 0.01, 0.43),
        fickleness=0.64,
        urgency=0.91,
        alarm=0.48,
        evenness=0.68,
        hoarding=(0.17, 0.04),
    ),
    # Tuned so that the best simple style does least well against the Cardsharp.
    None: Habits(
        at_first=(0.08, 0.1, 0.05, 0.07, 0.05, 0.65),
        later=(0.31, 0.23, 0.09, 0.1, 0.11, 0.16),
        fickleness=0.22,
        urgency=0.82,
        alarm=0.57,
        evenness=0.7,
    ),
}
"""By the automated Dealer's level. Any other opponent is a person."""


def as_number(strength: Strength) -> float:
    total, rank = strength
    return total + rank / 16


def floats(numbers: ArrayLike) -> Floats:
    return np.asarray(numbers, np.float32)


def shares(weights: ArrayLike) -> Floats:
    weights = floats(weights) + 1e-12
    normalised: Floats = weights / weights.sum(-1, keepdims=True)
    return normalised


class Pack:
    """A deck's faces, and what each style thinks of them."""

    def __init__(self, deck: Deck, packs: int) -> None:
        self.faces = tuple(dict.fromkeys(deck.pack))
        self.place = {card: place for place, card in enumerate(self.faces)}
        self.copies = floats([deck.pack.count(c) * packs for c in self.faces])
        self.fresh = shares(self.copies)
        self.strengths: dict[Suit, Floats] = {
            suit: floats([as_number(score(c, suit, deck=deck).strength) for c in self.faces])
            for suit in Suit
        }
        usual = np.mean([*self.strengths.values()], axis=0)
        weaker = beats(usual[:, None], usual) @ self.fresh
        self.extremes = floats([(1 - weaker) ** 3, weaker**3])
        """How near each face is to the bottom of the pack, and to the top."""
        self.prefers = {suit: self._preferences(self.strengths[suit]) for suit in Suit}
        """At [style, other, card]: 1 if it would rather play the card, and a half if either."""

    def _preferences(self, strengths: Floats) -> Floats:
        weaker = beats(strengths[:, None], strengths) @ self.fresh
        liking = np.array([*(-abs(weaker - aim) for aim in _AIMS), 0 * weaker])
        return beats(liking[:, None, :], liking[:, :, None])


pack_of = cache(Pack)


def beats(own: Floats, other: Floats) -> Floats:
    """1 where it is higher, and a half where they are level."""
    return floats(np.sign(own - other) / 2 + 0.5)


@dataclass(frozen=True)
class Reading:
    pack: Pack
    habits: Habits
    styles: Floats
    """The chance of each, for the next play."""
    kept: Floats
    """The chance that a card kept from the last play is each face."""

    @classmethod
    def of_a_stranger(cls, pack: Pack, habits: Habits) -> Reading:
        return cls(pack, habits, shares(habits.at_first), pack.fresh)

    def after(self, suit: Suit, played: int | NDArray[np.intp]) -> Reading:
        pack, habits = self.pack, self.habits
        is_played = np.arange(len(pack.faces)) == np.asarray(played)[..., None]
        by_style = self._plays(suit, self.kept, pack.fresh, 1)
        styles = shares(self.styles * (by_style * is_played[..., None, :]).sum(-1))
        passed_over = (pack.prefers[suit][:, played] == 1).swapaxes(0, -2)
        hand = (KEPT * self.kept + pack.fresh) * (1 - is_played / pack.copies)
        hand = hand * np.exp(floats(habits.hoarding) @ pack.extremes)
        kept = shares(hand[..., None, :] * (1 - _STRICTNESS[:, None] * passed_over))
        changed = styles + habits.fickleness * (shares(habits.later) - styles)
        return Reading(pack, habits, changed, (styles[..., None] * kept).sum(-2))

    def foretell(
        self, suit: Suit, unseen: Floats, lives: ArrayLike, theirs: ArrayLike, drawn: int = 1
    ) -> tuple[Floats, Floats]:
        """The chance of each face being played, and of its being a card kept afterwards."""
        kept, fresh = shares(self.kept * unseen / self.pack.copies), shares(unseen)
        own, other = (floats(each)[..., None] for each in (lives, theirs))
        calm = 1 - self.habits.urgency ** (own + other - 1)
        calm *= 1 - self.habits.alarm ** np.minimum(own, other)
        styles = _HIGHEST + calm * (self.styles - _HIGHEST)
        plays = (styles[..., None] * self._plays(suit, kept, fresh, drawn)).sum(-2)
        return plays, shares(np.maximum(0, KEPT * kept + drawn * fresh - plays))

    def _plays(self, suit: Suit, kept: Floats, fresh: Floats, drawn: int) -> Floats:
        """For each style: a card is played if it is held, and all the others are liked less."""
        over_kept, over_fresh = (
            (held @ self.pack.prefers[suit]).swapaxes(0, -2) for held in (kept, fresh)
        )
        held = KEPT * kept[..., None, :] * over_fresh + drawn * fresh[..., None, :] * over_kept
        return shares(held * over_kept**_RIVALS * over_fresh ** (drawn - 1))
