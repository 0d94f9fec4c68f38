"""The chance of winning a challenge, from what one viewer can know."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import combinations
from random import Random
from typing import Self

from engine.core.audience import SeatId
from engine.core.cards import Card, Suit
from engine.core.zones import DECK, DISCARDS
from engine.games.draw.characters import Character
from engine.games.draw.house_rules import DrawRules
from engine.games.draw.phases import BOARD_SIZE
from engine.games.draw.verdicts import Spread
from engine.games.draw.view import DrawView

SAMPLES = 2500
"""Enough for a standard error of one point at worst."""


def can_win(
    spread: Spread,
    sheet: Character,
    hand: Sequence[Card],
    allowance: int,
    blind: Sequence[Card] = (),
) -> bool:
    """Whether some play wins. One more card never hurts, so only the fullest plays are tried."""
    if not spread.is_beaten(sheet, (*hand, *blind)):
        return False
    plays = combinations(hand, min(allowance, len(hand), 5))
    return any(spread.is_beaten(sheet, (*cards, *blind)) for cards in plays)


@dataclass(frozen=True)
class Stock:
    """What a viewer can tell of the cards still to be dealt."""

    unseen: tuple[Card, ...]
    shown: tuple[Card, ...]
    """The discards that everyone saw, which cannot come until a reshuffle."""
    in_deck: int
    in_discards: int

    @classmethod
    def seen_from(cls, view: DrawView) -> Self:
        shown = view.piles[DISCARDS].shown
        seen = {*shown, *(card for zone in view.piles for card in view.faces(zone))}
        unseen = tuple(card for card in view.deck.pack if card not in seen)
        return cls(unseen, shown, view.count(DECK), view.count(DISCARDS))

    def next_card(self) -> dict[Card, float]:
        """The chance of each card being the next drawn."""
        known = dict.fromkeys(self.shown, 1 / self.in_discards) if self._turning_over else {}
        rest = 1 - len(known) / self.in_discards if known else 1
        return known | {card: rest / len(self.unseen) for card in self.unseen if rest}

    @property
    def _turning_over(self) -> bool:
        return not self.in_deck and bool(self.in_discards)

    def deal(self, draws: Sequence[int], random: Random) -> list[tuple[Card, ...]]:
        """One way that these draws could fall, with a reshuffle where D11 would have it."""
        if sum(draws) <= self.in_deck:
            deck, discards = random.sample(self.unseen, sum(draws)), []
        else:
            hidden = random.sample(self.unseen, self.in_deck + self.in_discards - len(self.shown))
            deck, discards = hidden[: self.in_deck], [*hidden[self.in_deck :], *self.shown]
        dealt = []
        for count in draws:
            if count > len(deck):
                deck, discards = deck + discards, []
                random.shuffle(deck)
            dealt.append(tuple(deck[:count]))
            del deck[:count]
        return dealt


def chance_of_play(view: DrawView, seat: SeatId, cards: Sequence[Card]) -> float:
    """Exact: all or nothing, unless a blind card has yet to turn."""
    return _chance_with(view, view.spread, seat, cards, len(cards))


def chance_with_allowance(view: DrawView, seat: SeatId, allowance: int) -> float:
    """Exact: the best that can be done by playing that many cards."""
    return _chance_with(view, view.spread, seat, view.hand, allowance)


def chance_after_drawing(view: DrawView, seat: SeatId) -> float:
    """Exact: the best that can be done after drawing one more card."""
    spread, allowance = view.spread, view.allowance(seat)
    return sum(
        likelihood * _chance_with(view, spread, seat, (*view.hand, card), allowance)
        for card, likelihood in Stock.seen_from(view).next_card().items()
    )


def _chance_with(
    view: DrawView, spread: Spread, seat: SeatId, hand: Sequence[Card], allowance: int
) -> float:
    sheet = view.seats[seat].sheet
    if not view.has_blind_card(seat):
        return float(can_win(spread, sheet, hand, allowance))
    blinds = [card for card in Stock.seen_from(view).unseen if card not in hand]
    return max(
        sum(spread.is_beaten(sheet, (*cards, card)) for card in blinds) / len(blinds)
        for cards in combinations(hand, min(allowance, len(hand)))
    )


@dataclass(frozen=True)
class Outlook:
    """A challenge that has yet to be dealt, as it stands for one character."""

    sheet: Character
    allowance: int
    difficulty: int
    suit: Suit
    rules: DrawRules

    def chance(
        self, stock: Stock, hand: Sequence[Card] | int, random: Random, samples: int = SAMPLES
    ) -> float:
        """Sampled, for a known hand or one of that many cards, with no more chips spent."""
        unknown, held = (hand, ()) if isinstance(hand, int) else (0, tuple(hand))
        long_shot = self.rules.long_shot == "on" and not self.allowance
        draws, wins = (unknown, BOARD_SIZE, self.difficulty, int(long_shot)), 0
        for _ in range(samples):
            dealt, board, drawn, blind = stock.deal(draws, random)
            spread = Spread(board, drawn, self.suit, self.rules)
            wins += can_win(spread, self.sheet, held + dealt, self.allowance, blind)
        return wins / samples
