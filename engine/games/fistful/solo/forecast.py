"""An opponent's next card, as one viewer can foresee it. Importing this loads NumPy."""

from collections import Counter
from functools import lru_cache

from engine.core.audience import DEALER, SeatId
from engine.core.cards import Card, Suit
from engine.games.fistful.phases import cards_seen_by
from engine.games.fistful.scoring import Strength
from engine.games.fistful.solo.duels import future_of
from engine.games.fistful.solo.opponent_model import (
    HABITS,
    KEPT,
    Habits,
    Pack,
    Reading,
    as_number,
    floats,
    pack_of,
)
from engine.games.fistful.view import FistfulView


@lru_cache(maxsize=64)
def _read(pack: Pack, habits: Habits, record: tuple[tuple[Suit, Card], ...]) -> Reading:
    if not record:
        return Reading.of_a_stranger(pack, habits)
    suit, card = record[-1]
    return _read(pack, habits, record[:-1]).after(suit, pack.place[card])


class Forecast:
    """For the challenge under way. In a duel, ``lives`` are those of the two sides."""

    def __init__(
        self,
        view: FistfulView,
        opponent: SeatId,
        unseen: Counter[Card],
        lives: tuple[int, int] = (1, 1),
    ) -> None:
        contest, pack = view.contest, pack_of(view.deck, view.decks)
        habits = HABITS[view.story.dealers_level if opponent == DEALER else None]
        reading = _read(pack, habits, tuple(view.track_record.get(opponent, ())))
        self.future = future_of(pack, view.fight.suit if view.fight else None)
        self.plays, self.kept = self.future.foretell(
            reading,
            contest.suit,
            floats([unseen[card] for card in pack.faces]),
            *lives,
            drawn=max(1, cards_seen_by(opponent, contest) - KEPT),
        )
        self._strengths = pack.strengths[contest.suit] + bonus(view, opponent)

    def against(self, own: Strength) -> tuple[float, float]:
        """The chances that it loses to that, and that it wins."""
        weaker, stronger = self._strengths < as_number(own), self._strengths > as_number(own)
        return min(1, float(self.plays @ weaker)), min(1, float(self.plays @ stronger))


def bonus(view: FistfulView, seat: SeatId) -> int:
    """What a seat adds to any card in the challenge under way, besides its suit."""
    card = next(c for c in view.deck.faces if c.suit and c.suit.is_red != view.contest.suit.is_red)
    return view.score(seat, card).total - view.deck.values[card.rank]
