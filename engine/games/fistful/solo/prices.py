"""What cards and chips are worth keeping, where winning the scene is worth 1."""

from collections.abc import Iterable
from functools import cache
from math import exp
from statistics import fmean
from typing import NamedTuple

from engine.core.cards import Card, Suit
from engine.core.decks import Deck
from engine.games.fistful.scoring import score
from engine.games.fistful.view import FistfulView
from engine.kit.advice import thrift

_A_SURE_CARD = 0.1
_THE_LAST_CHIP = 0.6
"""The second is worth half of that, the third a third, and so on."""
_PLENTY = 5
"""Further chips are no cheaper, or one would be spent to save a card that is sure to win."""
_EVEN_TOTAL = 10.5
"""The total that wins about as often as it loses, once hands are worn."""
_SPREAD = 1.2


class Bargain(NamedTuple):
    """A chance of winning, and the price to be expected for it."""

    chance: float
    price: float = 0

    @property
    def worth(self) -> float:
        return self.chance - self.price


def gamble(*ways: tuple[float, Bargain]) -> Bargain:
    """Each way that it may go comes with how likely it is."""
    return Bargain(
        sum(odds * way.chance for odds, way in ways), sum(odds * way.price for odds, way in ways)
    )


@cache
def promise(card: Card, deck: Deck) -> float:
    """Roughly, the share of later tasks that a card would win."""
    strengths = (score(card, suit, deck=deck).strength for suit in Suit)
    margins = (total + rank / 16 - _EVEN_TOTAL for total, rank in strengths)
    return fmean(1 / (1 + exp(-margin / _SPREAD)) for margin in margins)


def of_cards(view: FistfulView, cards: Iterable[Card]) -> float:
    return thrift(view) * _A_SURE_CARD * sum(promise(card, view.deck) for card in cards)


def of_chips(view: FistfulView, held: int, lost: int = 1) -> float:
    """Losing more than is held is being put out, which costs as much as the last chip."""
    places = (min(max(1, held - n), _PLENTY) for n in range(lost))
    return thrift(view) * sum(_THE_LAST_CHIP / place for place in places)
