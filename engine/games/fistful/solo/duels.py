"""What each card does for the chance of a whole duel.

With ``a`` lives against ``b``, a duel goes to whoever would win ``b`` of ``a + b - 1`` rounds. In
the rounds to come each side will play the best of what it keeps and draws, so a card is worth
saving only as far as it beats the one that would be played in its place.

Arrays are laid out as in ``opponent_model``. Importing this loads NumPy.
"""

from dataclasses import dataclass
from functools import cache
from math import comb

import numpy as np
from numpy.typing import ArrayLike, NDArray

from engine.core.cards import Suit
from engine.games.fistful.solo.opponent_model import KEPT, Floats, Pack, Reading, floats, shares

_HORIZON = 16
"""So many rounds ahead, the cards now held have stopped mattering."""
_BLUR = {True: 0.3, False: 0.45}
"""How far apart two cards may be and still go either way, by whether the suit is fixed."""
_PATIENCE = {True: 1.0, False: 1.08}
"""What a better hand counts for. It is more if a card can wait for its suit to be called."""
_LUCK = 0.5
"""The standard deviation of one round."""


@dataclass(frozen=True)
class Outlook:
    """The rounds to come, as they stand for each card that might be spent on this one."""

    rounds: Floats
    """The chance of winning one of them."""

    def chance(self, lives: ArrayLike, theirs: ArrayLike) -> Floats:
        """Of winning the duel, once this round has left so many lives to each side."""
        own, other = (floats(each)[..., None] for each in (lives, theirs))
        left = np.maximum(own + other - 1, 1)
        lead = (left * self.rounds - other + 0.5) / (_LUCK * np.sqrt(left))
        normal = 0.5 + 0.5 * np.tanh(0.8 * lead + 0.036 * lead * lead * lead)
        return np.where(other < 1, 1, np.where(own < 1, 0, normal))

    def after(self, wins: Floats, losses: Floats, lives: ArrayLike, theirs: ArrayLike) -> Floats:
        """Of winning the duel, with cards that have those chances in this round."""
        own, other = np.broadcast_arrays(lives, theirs)
        won, lost, tied = self.chance([own, own - 1, own], [other - 1, other, other])
        whole: Floats = wins * won + losses * lost + (1 - wins - losses) * tied
        return whole


class Future:
    """The faces in order of strength in the rounds to come: in one suit, or in any."""

    def __init__(self, pack: Pack, suit: Suit | None) -> None:
        strengths = pack.strengths[suit] if suit else np.mean([*pack.strengths.values()], axis=0)
        self.levels = np.unique(strengths)
        self.reaches = floats(strengths[:, None] >= self.levels)
        """At [face, level]."""
        self.fresh = pack.fresh
        self.played = _played(pack.fresh @ self.reaches)
        self.is_fixed = suit is not None
        is_at = floats(strengths[:, None] == self.levels) * pack.fresh[:, None]
        self._faces = np.diff(shares(is_at.T), axis=0, prepend=np.float32(0))
        """Turns the share of plays that reach each level into the share that are each face."""

    def foretell(
        self,
        reading: Reading,
        suit: Suit,
        unseen: Floats,
        lives: ArrayLike,
        theirs: ArrayLike,
        drawn: int = 1,
    ) -> tuple[Floats, Floats]:
        """As the reading does. But in one suit there is little to tell one order of play from
        another, and whoever trusts a reading too far can be led by the nose."""
        plays, kept = reading.foretell(suit, unseen, lives, theirs, drawn)
        if self.is_fixed:
            evenly = self._plays(kept, np.add(lives, theirs) - 2) @ self._faces
            doubt = reading.habits.evenness * (1 - reading.styles[..., :1])
            plays = plays + doubt * (evenly - plays)
        return plays, kept

    def outlook(
        self, hand: NDArray[np.intp], kept: Floats, rounds: ArrayLike, edge: float = 0
    ) -> Outlook:
        """``kept`` is read from the opponent, and ``edge`` is how many points one has on them."""
        reaches = self.reaches[hand]
        others = np.minimum(reaches.sum(-2, keepdims=True) - reaches, KEPT).astype(np.intp)
        horizon = _horizon(rounds)[..., None, None]
        own = self.played[horizon, others, np.arange(len(self.levels))]
        chances = (own * self._gains(kept, rounds, edge)[..., None, :]).sum(-1)
        typical = chances.mean(-1, keepdims=True)
        return Outlook(typical + _PATIENCE[self.is_fixed] * (chances - typical))

    def afresh(self, rounds: int, edge: float) -> Outlook:
        """With new hands on both sides."""
        own = self._plays(self.fresh, rounds)
        return Outlook(own[None] @ self._gains(self.fresh, rounds, edge))

    def _plays(self, kept: Floats, rounds: ArrayLike) -> Floats:
        """The share of a side's later plays that will reach each level."""
        counts = _binomial(KEPT, (kept @ self.reaches)[..., None, :])
        plays: Floats = (counts * self.played[_horizon(rounds)]).sum(-2)
        return plays

    def _gains(self, kept: Floats, rounds: ArrayLike, edge: float) -> Floats:
        """How much more often each level beats their later plays than the level below it does."""
        gains: Floats = self._plays(kept, rounds) @ _matchups(self, edge)
        return gains


future_of = cache(Future)


@cache
def _matchups(future: Future, edge: float) -> Floats:
    """Turns the share of their plays that reach each level into what each level gains on them."""
    gaps = future.levels + edge - future.levels[:, None]
    wins = 0.5 + 0.5 * np.tanh(gaps / (2 * _BLUR[future.is_fixed]))
    return floats(np.diff(np.diff(wins, axis=0, prepend=0), axis=1, prepend=0))


def _horizon(rounds: ArrayLike) -> NDArray[np.intp]:
    horizon: NDArray[np.intp] = np.minimum(np.maximum(rounds, 1), _HORIZON)
    return horizon


def _binomial(tries: int, chances: Floats) -> Floats:
    """At [successes, level]."""
    ways, won = floats([[comb(tries, n)] for n in range(tries + 1)]), np.arange(tries + 1)[:, None]
    binomial: Floats = (
        ways * chances ** floats(won) * np.maximum(0, 1 - chances) ** floats(tries - won)
    )
    return binomial


def _played(fresh: Floats) -> Floats:
    """At [rounds, how many kept cards reach a level, level], the share of plays that do."""
    table = np.zeros((_HORIZON + 1, KEPT + 1, len(fresh)), np.float32)
    for rounds in range(1, _HORIZON + 1):
        held = np.arange(KEPT + 1)[:, None] + np.arange(rounds + 1)
        table[rounds] = np.minimum(held / rounds, 1) @ _binomial(rounds, fresh)
    return table
