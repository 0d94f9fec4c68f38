"""What one viewer knows of a game of A Fistful of Aces."""

from collections.abc import Iterable, Mapping
from copy import copy
from functools import lru_cache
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

_best_held = lru_cache(maxsize=32)(best_hand)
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

    def best_held(self) -> Hand | None:
        """The viewer's best five, in the suit of the challenge or the fight if there is one."""
        if len(self.hand) < 5:
            return None
        suit = self.contest.suit if self.in_challenge else self.fight.suit if self.fight else None
        trumps = self.house_rules.trumps
        return _best_held(self.hand, suit, trumps=trumps, deck=self.deck, packs=self.decks)

    def holds_a_pair(self) -> bool:
        """Or better, which is the least that may be laid."""
        held = self.best_held()
        return held is not None and held.kind is not Kind.HIGH_CARD

    def poker_hand(self, seat: SeatId, cards: Iterable[Card]) -> Hand:
        """What cards would make for a seat in the showdown under way."""
        return terms.hand_for(self.contest, seat, cards, self.house_rules, self.deck, self.decks)
