"""What one viewer knows of a game of Draw!."""

from collections.abc import Mapping, Sequence
from typing import ClassVar

from engine.core.audience import DEALER, SeatId, Viewer
from engine.core.cards import Card, Suit
from engine.core.chips import Chip
from engine.core.command import Refused, require
from engine.core.seats import Sheet
from engine.core.views import View
from engine.core.zones import play
from engine.games.draw.characters import Character
from engine.games.draw.house_rules import DrawRules
from engine.games.draw.phases import BOARD, Challenge, Dealt, Lull, blind
from engine.games.draw.state import DrawState
from engine.games.draw.verdicts import Spread, Verdict, hopeless


class DrawView(View[Character]):
    chip_limits: ClassVar[Mapping[Chip, int | None]] = {Chip.GOLD: None, Chip.BLACK: 1}
    house_rules: DrawRules

    def __init__(self, state: DrawState, viewer: Viewer, revision: int) -> None:
        super().__init__(state, viewer, revision)
        self.phase = state.phase
        self.skills = state.skills
        self.debts = state.owed
        self.spare_cards = state.spare_cards

    def vet(self, sheet: Sheet, *, new: bool) -> None:
        if not isinstance(sheet, Character):
            raise Refused("That character belongs to another game.")
        if fault := sheet.fault(self.skills, new=new):
            raise Refused(fault)

    def newcomer(self, name: str) -> Character:
        skills = dict(zip(self.skills, (3, 2, 1), strict=False))
        return Character(name=name, skills=skills, strength=Suit.CLUBS, weakness=Suit.DIAMONDS)

    @property
    def challenge(self) -> Challenge:
        """The challenge under way. With none, whatever wanted it is refused."""
        if isinstance(self.phase, Lull):
            raise Refused("No challenge is under way.")
        return self.phase.challenge

    @property
    def spread(self) -> Spread:
        challenge = self.challenge
        require(isinstance(self.phase, Dealt), "The cards have yet to be dealt.")
        return self.spread_of(challenge)

    def spread_of(self, challenge: Challenge) -> Spread:
        """What is on the felt, whether that challenge is under way or has just ended."""
        return Spread(self.faces(BOARD), self.faces(play(DEALER)), challenge.suit, self.house_rules)

    @property
    def owed(self) -> list[SeatId]:
        """Whose weakness challenges must come next. One who is away owes theirs on returning."""
        return [seat for seat in self.debts if self.seats[seat].is_playing]

    @property
    def untold(self) -> list[SeatId]:
        """Whose complication, in the result on the felt, is waiting for its tale."""
        spoils = self.phase.spoils if isinstance(self.phase, Lull) else {}
        return [seat for seat, s in spoils.items() if s.won and s.complication and not s.tale_told]

    def allowance(self, seat: SeatId) -> int:
        """How many cards a seat may play in the challenge under way."""
        return self.challenge.allowance(seat, self.seats[seat].sheet)

    def has_played(self, seat: SeatId) -> bool:
        return isinstance(self.phase, Dealt) and seat in self.phase.played

    @property
    def without_a_shot(self) -> list[SeatId]:
        """Those who can play no card, and have no blind one either."""
        unplayed = (seat for seat in self.challenge.party if not self.has_played(seat))
        return [
            seat for seat in unplayed if not (self.allowance(seat) or self.has_blind_card(seat))
        ]

    def has_blind_card(self, seat: SeatId) -> bool:
        return bool(self.count(blind(seat)))

    def preview(self, seat: SeatId, cards: Sequence[Card]) -> Verdict:
        """How playing these cards would come out, leaving aside any blind card."""
        return self.spread.verdict(self.seats[seat].sheet, cards)

    def warning(self, seat: SeatId, skill: str | None = None) -> str | None:
        """That a seat is unskilled and cannot win: in that skill, or the challenge under way."""
        if skill is None:
            if self.allowance(seat) or not self.challenge.difficulty:
                return None
            skill = self.challenge.skill
        elif self.seats[seat].sheet.rank(skill):
            return None
        return hopeless([self.names[seat]], skill, self.house_rules)
