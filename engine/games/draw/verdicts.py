"""Who wins, by how much, and what it brings (D6, D9, D10, D13, D15).

The preview of staged cards, the result and the odds all ask the same :class:`Spread`.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property

from engine.core.cards import Card, Suit
from engine.games.draw.characters import Character
from engine.games.draw.hands import ORDER, RANKS, Hand, Strength, best_fives, strength
from engine.games.draw.house_rules import DrawRules
from engine.text.prose import capitalised, counted, listed

Edge = tuple[int, int, int]
"""A side's highest strong card, card that is not weak, and weak card; 0 where it has none."""

_EDGES = ("strong card", "card that is not weak", "weak card")


def _edge(hand: Hand, strong: Suit, weak: Suit | None = None) -> Edge:
    held = list(zip(hand.places, hand.cards, strict=True))
    weak_cards = [card for card in hand.cards if weak and card.suit is weak]
    return (
        max((place for place, card in held if card.suit is strong), default=0),
        max((place for place, card in held if card not in weak_cards), default=0),
        max((place for place, card in held if card in weak_cards), default=0),
    )


@dataclass(frozen=True)
class Verdict:
    """One player's five against the Dealer's."""

    hand: Hand
    dealers: Hand
    edge: Edge
    dealers_edge: Edge
    strong: tuple[Card, ...]
    """The cards among the five that earn gold in a win."""
    weak: tuple[Card, ...]
    """Those that bring a complication."""

    @property
    def won(self) -> bool:
        return (self.hand, self.edge) > (self.dealers, self.dealers_edge)

    @property
    def degree(self) -> int | None:
        return self.hand.step - self.dealers.step if self.won else None

    @property
    def gold(self) -> int:
        return len(self.strong) if self.won else 0

    @property
    def complication(self) -> bool:
        return self.won and bool(self.weak)

    @property
    def rule(self) -> str:
        """The rule that settles it."""
        if self.hand.step != self.dealers.step:
            return "D10" if self.won else "D7"
        return "D9" if self.hand == self.dealers else "D8"

    @property
    def margin(self) -> str:
        """Completes “Ada …”."""
        return f"wins {self.by}" if self.won else "fails"

    @property
    def by(self) -> str:
        """Completes “Ada wins …”. No degrees at all would sound like a tie."""
        return f"by {counted(self.degree, 'degree')}" if self.degree else "narrowly"

    @property
    def tie_break(self) -> str | None:
        """What tells two hands of one kind apart."""
        if self.hand.step != self.dealers.step:
            return None
        if self.hand != self.dealers:
            # A missing card is a 0, which loses to any other.
            pairs = zip((*self.hand.places, 0), (*self.dealers.places, 0), strict=False)
            pair = next(pair for pair in pairs if pair[0] != pair[1])
            aces = ", and Aces are low" if ORDER["A"] in pair and all(pair) else ""
            return f"It comes down to {_versus(*pair)}{aces}."
        for what, own, theirs in zip(_EDGES, self.edge, self.dealers_edge, strict=True):
            if own != theirs:
                return (
                    f"The ranks are level, so the highest {what} decides: {_versus(own, theirs)}."
                )
        return "Nothing tells the hands apart, and a full tie is a failure."

    @property
    def spoils(self) -> list[str]:
        gold = [f"{self.gold} gold"] if self.gold else []
        return [*gold, "a complication"] if self.complication else gold

    def __str__(self) -> str:
        """The whole of it in a line, for a preview."""
        return capitalised(", ".join([f"{self.hand}: {self.margin}", *self.spoils]))


def _versus(own: int, theirs: int) -> str:
    return " against ".join(RANKS[place - 1] if place else "none" for place in (own, theirs))


@dataclass(frozen=True)
class Spread:
    """What lies face up in a challenge, and the terms on which it is read."""

    board: tuple[Card, ...]
    drawn: tuple[Card, ...]
    """The Dealer's own cards."""
    suit: Suit
    rules: DrawRules

    @cached_property
    def dealers_hand(self) -> Hand:
        fives = best_fives(self._dealers_cards, self.rules.high_card)
        return max(fives, key=lambda five: _edge(five, self.suit))

    def verdict(self, sheet: Character, played: Sequence[Card]) -> Verdict:
        """Of equal fives, one that wins; then the fewest weak cards; then the most strong."""
        return max(
            self._verdicts(sheet, played),
            key=lambda v: (v.won, -len(v.weak), len(v.strong), v.edge),
        )

    def is_beaten(self, sheet: Character, played: Sequence[Card]) -> bool:
        """Whether the verdict would be a win. Suits are looked at only if the ranks are level."""
        own = strength((*self.board, *played), self.rules.high_card)
        if own != self._dealers_strength:
            return own > self._dealers_strength
        return any(verdict.won for verdict in self._verdicts(sheet, played))

    @property
    def _dealers_cards(self) -> tuple[Card, ...]:
        return self.board + self.drawn if self.rules.board == "shared" else self.drawn

    @cached_property
    def _dealers_strength(self) -> Strength:
        return strength(self._dealers_cards, self.rules.high_card)

    def _verdicts(self, sheet: Character, played: Sequence[Card]) -> Iterator[Verdict]:
        dealers_edge = _edge(self.dealers_hand, self.suit)
        for hand in best_fives((*self.board, *played), self.rules.high_card):
            used = [c for c in hand.cards if c in played or self.rules.chips_from == "all"]
            yield Verdict(
                hand,
                self.dealers_hand,
                _edge(hand, sheet.strength, sheet.weakness),
                dealers_edge,
                strong=tuple(card for card in used if card.suit is sheet.strength),
                weak=tuple(card for card in used if card.suit is sheet.weakness),
            )


def hopeless(names: Sequence[str], skill: str, rules: DrawRules) -> str | None:
    """The warning due to players who may play no card, if the house rules give them no hope."""
    if rules.board == "player" or rules.long_shot == "on" or not names:
        return None
    who = f"{listed(names)} {'have' if names[1:] else 'has'}"
    return f"{who} no rank in {skill}, and with the board alone can win only at difficulty 0."
