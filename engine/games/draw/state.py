"""The state of a game of Draw!, and how its cards and chips go round (D3, D4, D11, D13, D15)."""

from typing import ClassVar

from pydantic import Field

from engine.core import zones
from engine.core.audience import DEALER, EVERYONE, SeatId
from engine.core.chips import BANK, POT, Chip
from engine.core.results import Outcome
from engine.core.seats import Wait
from engine.core.state import State
from engine.core.zones import DECK, DISCARDS, ZoneId
from engine.games.draw.characters import Character, DrawSetting, Skills
from engine.games.draw.house_rules import DrawRules
from engine.games.draw.phases import (
    BOARD,
    BOARD_SIZE,
    HAND_SIZE,
    Called,
    Challenge,
    Dealt,
    Lull,
    Phase,
    Spoils,
    blind,
)
from engine.text.prose import counted


class DrawState(State[Character]):
    reshuffle_rule: ClassVar[str] = "D11"

    house_rules: DrawRules
    skills: Skills
    owed: list[SeatId] = []
    """A seat for each weakness challenge still to come, oldest first (D16)."""
    phase: Phase = Field(default_factory=Lull)

    def set_up(self, setting: DrawSetting) -> None:
        self.skills = setting.skills
        self.table.open(DECK)
        self.table.open(DISCARDS)
        self.table.shuffle_in(self.deck.pack)

    def packs(self) -> int:
        return 1

    def standing(self, seat: SeatId) -> int:
        return self.table.chips(seat, Chip.GOLD)

    def deal_out(self, seat: SeatId) -> None:
        super().deal_out(seat)
        self.owed = [debtor for debtor in self.owed if debtor != seat]

    def begin_evening(self) -> None:
        self.redeal()
        self.tell(f"Everyone draws {HAND_SIZE} new cards.", rule="D3")

    # The course of a challenge.

    @property
    def in_challenge(self) -> bool:
        return not isinstance(self.phase, Lull)

    @property
    def challenge(self) -> Challenge:
        assert not isinstance(self.phase, Lull)
        return self.phase.challenge

    def challenge_fits(self) -> bool:
        party = self.challenge.party
        return len(self.seats.keys() & party) == len(party) > 0

    def allowance(self, seat: SeatId) -> int:
        return self.challenge.allowance(seat, self.seats[seat].sheet)

    def awaited(self) -> dict[SeatId, Wait]:
        match self.phase:
            case Called(challenge=challenge, ready=ready):
                asked = (s for s in challenge.party if s not in ready and self._can_ease(s))
                return dict.fromkeys(asked, Wait("spend a chip or take the deal", private=False))
            case Dealt():
                # If nobody has a choice, one of them still says when to look at the result.
                return {seat: self._choice(seat) for seat in self.choosers or self.unplayed[:1]}
        return self.discarding_down(HAND_SIZE)

    @property
    def unplayed(self) -> list[SeatId]:
        assert isinstance(self.phase, Dealt)
        return [seat for seat in self.challenge.party if seat not in self.phase.played]

    @property
    def choosers(self) -> list[SeatId]:
        """Who has yet to play and has a choice, if only that of doubling a penalised rank."""
        skill = self.challenge.skill
        return [s for s in self.unplayed if self.allowance(s) or self.seats[s].sheet.rank(skill)]

    def _can_ease(self, seat: SeatId) -> bool:
        can_lower = self.table.chips(seat, Chip.GOLD) and self.challenge.difficulty > 1
        can_halve = self.table.chips(seat, Chip.BLACK) and not self.challenge.halved_by
        return bool(can_lower or can_halve)

    def _choice(self, seat: SeatId) -> Wait:
        if allowance := self.allowance(seat):
            return Wait(f"play up to {counted(allowance, 'card')}")
        if self.table.count(blind(seat)):
            return Wait("take the long shot", private=False)
        return Wait("stand on the board", private=False)

    def deal(self) -> None:
        challenge = self.challenge
        self.phase = Dealt(challenge=challenge)
        board = self._lay_out(BOARD_SIZE, BOARD)
        drawn = self._lay_out(challenge.difficulty, zones.play(DEALER))
        self.tell(f"The board is {board}. The Dealer draws {drawn or 'nothing'}.", rule="D4")
        for seat in challenge.party:
            if self.house_rules.long_shot == "on" and not self.allowance(seat):
                self.deal_blind_card(seat)

    def deal_blind_card(self, seat: SeatId) -> None:
        if self.spare_cards:
            self.draw(1, self.table.open(blind(seat)))
            self.tell(f"{self.name(seat)} gets one blind card.", rule="D6")
        else:
            self.tell(f"No card is left for {self.name(seat)}’s long shot.", rule="D11")

    def _lay_out(self, count: int, zone: ZoneId) -> str:
        self.draw(count, self.table.open(zone, EVERYONE))
        return self.deck.labels(self.table.cards(zone))

    def finish(self, spoils: dict[SeatId, Spoils]) -> None:
        """Discard what was used. Hands are refilled only afterwards, by :meth:`tidy`."""
        for zone in self.table.felt():
            self.table.clear(zone)
        for chip in (Chip.GOLD, Chip.BLACK):
            self.table.pay_all(POT, BANK, chip)
        self.phase = Lull(last=self.challenge, spoils=spoils)

    def clear_result(self) -> None:
        super().clear_result()
        if isinstance(self.phase, Lull):
            self.phase = Lull()

    def call_off(self) -> None:
        challenge, table = self.challenge, self.table
        for seat in challenge.party:
            if table.count(zones.play(seat)):
                table.move_all(zones.play(seat), zones.hand(seat))
        for seat in (*challenge.lowered_by, *challenge.drew):
            table.pay(1, POT, seat, Chip.GOLD)
        for seat in challenge.black_spent:
            self._give_black(seat, POT)
        if challenge.weakness_of:
            self.owed.insert(0, challenge.weakness_of)
        self.finish({})

    def tidy(self) -> None:
        if isinstance(self.phase, Called) and not self.awaited():
            self.deal()
        if not self.in_challenge:
            for hand in map(zones.hand, self.seats):
                self.draw(HAND_SIZE - self.table.count(hand), hand)

    # Drawing.

    @property
    def spare_cards(self) -> int:
        return self.table.count(DECK) + self.table.count(DISCARDS)

    def draw(self, count: int, target: ZoneId) -> None:
        if count > self.table.count(DECK):
            self.table.reshuffle()
            self.tell("The deck is short, so the discards are shuffled in.", rule="D11")
        self.table.move_top(count, DECK, target)

    # What a win brings.

    def award(self, seat: SeatId, spoils: Spoils) -> None:
        spoils.won = True
        self.table.pay(spoils.gold, BANK, seat, Chip.GOLD)
        spoils.took_black = spoils.complication and self._give_black(seat, BANK)

    def _give_black(self, seat: SeatId, source: str) -> bool:
        has_room = not self.table.chips(seat, Chip.BLACK)
        self.table.pay(int(has_room), source, seat, Chip.BLACK)
        return has_room

    def overrule(self, seat: SeatId, outcome: Outcome) -> None:
        """What the five brought follows the ruling. What was spent stays spent."""
        assert isinstance(self.phase, Lull)
        spoils, name = self.phase.spoils[seat], self.name(seat)
        if outcome is Outcome.SUCCESS:
            self.award(seat, spoils)
            for chip, count in ((Chip.GOLD, spoils.gold), (Chip.BLACK, int(spoils.took_black))):
                if count:
                    self.tell(f"{name} gains {counted(count, chip.noun)}.", "ruling")
        elif spoils.won:
            spoils.won = False
            for chip, gained in ((Chip.GOLD, spoils.gold), (Chip.BLACK, int(spoils.took_black))):
                if count := min(gained, self.table.chips(seat, chip)):
                    self.table.pay(count, seat, BANK, chip)
                    self.tell(f"{name} gives back {counted(count, chip.noun)}.", "ruling")
