"""What one viewer knows of a game of A Fistful of Aces."""

from collections import Counter
from collections.abc import Iterable, Mapping
from copy import copy
from functools import lru_cache
from itertools import combinations
from typing import ClassVar, Self

from engine.core.audience import DEALER, SeatId, Viewer
from engine.core.cards import Card, Suit
from engine.core.chips import Chip
from engine.core.command import Refused, require
from engine.core.poker import Kind
from engine.core.seats import Sheet
from engine.core.views import View
from engine.games.fistful import terms
from engine.games.fistful.characters import Character
from engine.games.fistful.hands import Hand, best_hand
from engine.games.fistful.house_rules import FistfulRules
from engine.games.fistful.phases import (
    CastId,
    Contest,
    Gang,
    Initiative,
    Lull,
    Person,
    Showdown,
    Task,
)
from engine.games.fistful.scoring import Score
from engine.games.fistful.state import FistfulState

_best_held = lru_cache(maxsize=64)(best_hand)
"""Every hand at the table is named again after every action, though few have changed."""


class FistfulView(View[Character]):
    chip_limits: ClassVar[Mapping[Chip, int | None]] = {Chip.REAL: None}
    house_rules: FistfulRules

    def __init__(self, state: FistfulState, viewer: Viewer, revision: int) -> None:
        super().__init__(state, viewer, revision)
        self.phase = state.phase
        self.fight = state.fight
        self.poker = state.poker
        self.cast = state.cast
        self.decks = state.decks
        self.spare_cards = state.spare_cards
        self.track_record = state.track_record

    def vet(self, sheet: Sheet, *, new: bool) -> None:
        if not isinstance(sheet, Character):
            raise Refused("That character belongs to another game.")
        require(
            sheet.is_new or not new,
            f"{sheet.name} needs 3 specialities in one suit, 2 in another and 1 in a third.",
        )

    def newcomer(self, name: str) -> Character:
        specialities = {
            Suit.CLUBS: ("shooting", "riding", "sneaking"),
            Suit.SPADES: ("brawling", "toughness"),
            Suit.HEARTS: ("bluffing",),
        }
        return Character(name=name, specialities=specialities)

    @property
    def contest(self) -> Task | Initiative | Showdown:
        """The challenge under way. With none, whatever wanted it is refused."""
        if isinstance(self.phase, Lull):
            raise Refused("No challenge is under way.")
        return self.phase

    def has_turn(self, seat: SeatId | None) -> bool:
        """Whether a player may take their turn in a fight now."""
        return self.is_between_turns and seat in self.awaited

    @property
    def weakest_foe(self) -> CastId:
        assert self.fight
        return min(self.fight.standing(self.cast), key=lambda f: self.chips(f) + self.cast[f].left)

    def supposing(self, contest: Task | Showdown) -> Self:
        """The same view, as if that challenge had just been called."""
        supposed = copy(self)
        supposed.phase, supposed.in_challenge, supposed.is_between_turns = contest, True, False
        supposed.picture, supposed.result = {}, None
        supposed.awaited = {
            seat: self.awaited[seat] for seat in contest.players if seat in self.awaited
        }
        return supposed

    def specialities_of(self, who: str | None) -> tuple[str, ...]:
        """Those of a character or a member of the cast."""
        if who in self.seats:
            return self.seats[who].sheet.every_speciality
        return self.cast[who].member.every_speciality if who in self.cast else ()

    def score(self, seat: SeatId, card: Card, contest: Contest | None = None) -> Score:
        """What a card would total for a seat, in the challenge under way unless given another."""
        contest = contest or self.contest
        if seat == DEALER and isinstance(contest.against, Person | Gang):
            return terms.turned_for(contest, self.cast, card, self.deck)
        return terms.score_for(contest, seat, card, self.deck)

    def best_held(self, *, with_trumps: bool = True) -> Hand | None:
        """The viewer's best five, in the suit of the challenge or the fight if there is one."""
        if len(self.hand) < 5:
            return None
        return self._best_of(self.hand, self._trump_suit if with_trumps else None)

    def five_to_lay(self) -> tuple[Card, ...]:
        """The viewer's best hand with the cheapest kickers, which seldom decide anything."""
        if (best := self.best_held()) is None:
            return ()
        if best.kind is Kind.HIGH_CARD:
            return best.cards
        spare = (Counter(self.hand) - Counter(best.significant)).elements()
        cheapest = sorted((c for c in spare if not c.is_joker), key=self._worth)
        for kickers in combinations(cheapest, 5 - len(best.significant)):
            hand = self._best_of((*best.significant, *kickers), self._trump_suit)
            if (hand.step, hand.fit) == (best.step, best.fit):
                return hand.cards
        return best.cards

    def _worth(self, card: Card) -> tuple[int, int]:
        return self.deck.values[card.rank], self.deck.order[card.rank]

    @property
    def _trump_suit(self) -> Suit | None:
        return self.contest.suit if self.in_challenge else self.fight.suit if self.fight else None

    def _best_of(self, cards: tuple[Card, ...], suit: Suit | None) -> Hand:
        trumps = self.house_rules.trumps
        return _best_held(cards, suit, trumps=trumps, deck=self.deck, packs=self.decks)

    def holds_a_pair(self) -> bool:
        """Or better, which is the least that may be laid."""
        held = self.best_held()
        return held is not None and held.kind is not Kind.HIGH_CARD

    def poker_hand(self, seat: SeatId, cards: Iterable[Card]) -> Hand:
        """What cards would make for a seat in the showdown under way."""
        return terms.hand_for(self.contest, seat, cards, self.house_rules, self.deck, self.decks)
