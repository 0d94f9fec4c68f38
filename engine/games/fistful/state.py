"""The state of a game of A Fistful of Aces, and how its cards go round (F1 to F3)."""

from typing import Any, ClassVar, Self

from pydantic import Field, PositiveInt, model_validator

from engine.core import zones
from engine.core.audience import DEALER, EVERYONE, SeatId
from engine.core.cards import Card, Suit
from engine.core.chips import BANK, POT, Chip
from engine.core.results import Outcome
from engine.core.roster import Absentee
from engine.core.seats import Wait
from engine.core.state import State
from engine.core.zones import DECK, DISCARDS
from engine.games.fistful import terms
from engine.games.fistful.characters import (
    STARTING_CHIPS,
    Character,
    Extra,
    FistfulSetting,
    Member,
    Named,
    OnStage,
)
from engine.games.fistful.house_rules import FistfulRules
from engine.games.fistful.phases import (
    HAND_SIZE,
    Adversary,
    CastId,
    Contest,
    Fight,
    Gang,
    Initiative,
    Lull,
    Opposition,
    Person,
    Phase,
    Showdown,
    Task,
    offer_to,
)
from engine.text.prose import listed

OUT = "out of action"
_PLAYS_REMEMBERED = 8


class FistfulState(State[Character]):
    reshuffle_rule: ClassVar[str] = "F3"
    absentee: ClassVar[type[Absentee[Any]]] = Absentee[Member]

    house_rules: FistfulRules
    decks: PositiveInt = Field(default=1, le=2)
    cast: dict[CastId, OnStage] = {}
    roster: dict[str, Absentee[Member]] = {}
    phase: Phase = Field(default_factory=Lull)
    fight: Fight | None = None
    poker: SeatId | None = None
    """Who has declared a poker hand, for which the Dealer has yet to name the terms (F21)."""
    track_record: dict[SeatId, list[tuple[Suit, Card]]] = {}
    """Each seat's last plays against somebody, and in what suit: all that the table saw."""

    def set_up(self, setting: FistfulSetting) -> None:
        self.table.open(DECK)
        self.table.open(DISCARDS)
        self.table.shuffle_in(self.deck.pack)
        super().deal_in(DEALER)

    def packs(self) -> int:
        return self.decks

    def members(self) -> dict[str, Any]:
        return {who: on_stage.member for who, on_stage in self.cast.items()}

    def standing(self, seat: SeatId) -> int:
        return self.table.chips(seat)

    def deal_in(self, seat: SeatId) -> None:
        super().deal_in(seat)
        self.table.pay(STARTING_CHIPS, BANK, seat)
        most = self.deck.players_per_pack
        if most and len(self.seats) > most * self.decks:
            self.decks += 1
            self.table.shuffle_in(self.deck.pack)
            self.tell("A second deck is shuffled in.", rule="F1")

    def billing(self, who: CastId) -> str:
        member = self.cast[who].member
        is_gang = isinstance(member, Extra) and member.count > 1
        return terms.gang(self.name(who)) if is_gang else self.name(who)

    def wounds(self) -> dict[CastId, int]:
        gangs = {who: one.left for who, one in self.cast.items() if one.is_extra and one.down}
        return gangs | {
            who: self.table.chips(who)
            for who, one in self.cast.items()
            if isinstance(one.member, Named)
            and not one.member.ally
            and self.table.chips(who) != one.member.chips
        }

    def allies(self) -> list[CastId]:
        return [who for who, one in self.cast.items() if one.is_ally]

    def beaten(self) -> list[CastId]:
        return [who for who, figure in self.cast.items() if not figure.left]

    def send_off(self, who: CastId) -> None:
        self.table.pay_all(who, BANK)
        del self.cast[who]
        if self.fight and who in self.fight.foes:
            self.fight.foes.remove(who)

    def deal_out(self, seat: SeatId) -> None:
        super().deal_out(seat)
        self.track_record.pop(seat, None)

    def redeal(self) -> None:
        super().redeal()
        self.track_record.clear()

    def remake_secrets(self) -> None:
        laid, held = zones.play(DEALER), zones.hand(DEALER)
        zone = self.table.zones.get(laid)
        if isinstance(self.phase, Showdown) and zone and zone.cards and zone.seen_by != EVERYONE:
            self.table.move_all(laid, held)
            cards = self.table.cards(held)
            best = terms.hand_for(
                self.phase, DEALER, cards, self.house_rules, self.deck, self.decks
            )
            self.table.move(best.cards, held, laid)

    def remember(self, seat: SeatId, suit: Suit, card: Card) -> None:
        plays = [*self.track_record.get(seat, ()), (suit, card)]
        self.track_record[seat] = plays[-_PLAYS_REMEMBERED:]

    def bring_back(self, seat: SeatId) -> None:
        super().bring_back(seat)
        self.table.pay(max(0, 1 - self.table.chips(seat)), BANK, seat)

    # The course of a challenge.

    @property
    def in_challenge(self) -> bool:
        return not isinstance(self.phase, Lull)

    @property
    def contest(self) -> Task | Initiative | Showdown:
        assert not isinstance(self.phase, Lull)
        return self.phase

    @property
    def is_between_turns(self) -> bool:
        is_owed = self.poker or self.discarding_down(HAND_SIZE)
        return self.fight is not None and not (self.in_challenge or is_owed)

    @model_validator(mode="after")
    def _those_in_a_fight_are_here(self) -> Self:
        fight, seats = self.fight, self.seats.keys()
        if fight and not (
            {*fight.party, *fight.yet_to_act} <= seats and {*fight.foes} <= {*self.cast}
        ):
            raise ValueError("somebody in the fight is not at the table")
        if self.poker not in (None, *seats):
            raise ValueError("whoever has declared a poker hand is not at the table")
        return self

    def challenge_fits(self) -> bool:
        contest = self.contest
        if len(self.seats.keys() & contest.players) < max(1, len(contest.players)):
            return False
        is_betting = isinstance(contest, Showdown) and contest.is_betting
        if is_betting and zones.play(contest.players[0]) not in self.table.zones:
            return False
        extras = {who for who, figure in self.cast.items() if isinstance(figure.member, Extra)}
        match contest.against:
            case Adversary(leader=leader, henchmen=henchmen):
                return {leader, *henchmen} <= self.cast.keys() - extras
            case Person(extra=str(extra)) | Gang(extra=extra):
                return extra in extras
        return True

    def awaited(self) -> dict[SeatId, Wait]:
        phase = self.phase
        if self.poker:
            what = f"say what {self.name(self.poker)}’s poker hand can win"
            return {DEALER: Wait(what, private=False, is_ruling=True)}
        if isinstance(phase, Lull):
            turns = dict.fromkeys(self.fight.up_next if self.fight else (), Wait("take your turn"))
            return self.discarding_down(HAND_SIZE) or turns
        keepers = dict.fromkeys(phase.keeping, Wait(f"keep one of the drawn {self.deck.noun}s"))
        if isinstance(phase, Showdown):
            return keepers or self._awaited_in(phase)
        return dict.fromkeys(phase.yet_to_play, Wait(f"play a {self.deck.noun}")) | keepers

    def _awaited_in(self, showdown: Showdown) -> dict[SeatId, Wait]:
        match showdown.stage:
            case "laying":
                return {showdown.player: Wait(f"lay five {self.deck.noun}s and stake a chip")}
            case "betting":
                return {showdown.player: Wait("raise, show or fold", private=False)}
            case "outbid" if self.house_rules.outbid_choice == "dealer":
                return {DEALER: Wait("fold or play")}
            case "outbid":
                return {showdown.player: Wait("make the Dealer fold or play", private=False)}
            case "open":
                wait = Wait("step up or stand aside", private=False)
                return dict.fromkeys(self.contenders(showdown), wait)

    def contenders(self, showdown: Showdown) -> list[SeatId]:
        """Who may still try a hand against the Dealer's (F28)."""
        return [
            seat
            for seat, sitter in self.seats.items()
            if sitter.is_playing and seat not in showdown.played and self.table.chips(seat)
        ]

    def finish(self) -> None:
        """Discard what was played. Hands are refilled only afterwards, by :meth:`tidy`."""
        for zone in self.table.felt():
            self.table.clear(zone)
        self.phase, self.poker = Lull(last=self.contest), None
        if self.result is None:
            self.clear_result()

    def clear_result(self) -> None:
        super().clear_result()
        if isinstance(self.phase, Lull):
            self.phase.last = None

    def call_off(self) -> None:
        contest = self.contest
        for keeper, helper in contest.keeping.items():
            if helper in self.seats:
                self.table.move_all(offer_to(keeper), zones.hand(helper))
        for seat in (*self.seats, DEALER):
            # A Dealer's hand that has been shown was played, and is not taken back.
            played = self.table.zones.get(zones.play(seat))
            if played and played.seen_by != EVERYONE:
                self.table.move_all(zones.play(seat), zones.hand(seat))
        if isinstance(contest, Showdown):
            self.return_stakes(contest)
        elif isinstance(contest, Task):
            for seat in contest.insured_by:
                self.table.pay(1, POT, seat)
        self.finish()

    def limit_against(self, against: Opposition) -> int:
        return terms.limit_against(against, self.fight, self.cast, self.table.chips)

    def return_stakes(self, showdown: Showdown) -> None:
        self.table.pay(showdown.stake, POT, showdown.player)
        self.bank_pot()

    def bank_pot(self) -> None:
        for chip in (Chip.REAL, Chip.VIRTUAL):
            self.table.pay_all(POT, BANK, chip)

    def tidy(self) -> None:
        # A gift or a ruling can leave an open showdown with nobody able to try.
        if isinstance(self.phase, Showdown) and not self.awaited():
            self.finish()
        if not self.in_challenge:
            for seat in (*self.seats, DEALER):
                hand = zones.hand(seat)
                self.turn_over(HAND_SIZE - self.table.count(hand), hand)
            if self.fight:
                self._move_on(self.fight)

    # Fights (F36).

    def took_turn(self, seat: SeatId, outcome: Outcome | None = None) -> None:
        """Whatever a player does in a fight is their turn."""
        if self.fight and seat in self.fight.party:
            self.fight.has_acted(seat)
            self.fight.failures += outcome is Outcome.FAILURE

    def _move_on(self, fight: Fight) -> None:
        able = [seat for seat in fight.party if self.seats[seat].is_playing]
        foes = fight.standing(self.cast)
        if not (able and foes):
            winners = listed(map(self.name, able) if able else map(self.billing, foes))
            self.fight = self.poker = None
            self.conclude(f"The fight is won by {winners or 'nobody'}.", "F36")
            return
        fight.keep_only(able.__contains__)
        if not fight.yet_to_act:
            fight.round, fight.helped = fight.round + 1, []
            fight.line_up(able)
            self.tell(f"Round {fight.round}.", rule="F36")

    # Drawing.

    @property
    def spare_cards(self) -> int:
        """What an optional draw may take, leaving a card for whoever has yet to turn one."""
        phase = self.phase
        is_owed = isinstance(phase, Contest) and isinstance(phase.against, Person)
        owed = len(phase.party) if is_owed and isinstance(phase, Task) else is_owed
        return self.table.count(DECK) + self.table.count(DISCARDS) - owed

    # Harm (F19, F20).

    def hurt(self, who: str, by: SeatId | None = None) -> str:
        """Take a chip from a character or an adversary, or with none put them out."""
        if self.table.chips(who):
            self.table.pay(1, who, BANK)
            return f"{self.name(who)} is hurt, and loses a chip."
        if who in self.cast:
            return self.defeat(who, by)
        self.seats[who].fate = OUT
        return f"{self.name(who)} has no chip to lose, and is {OUT}."

    def defeat(self, adversary: CastId, by: SeatId | None) -> str:
        self.cast[adversary].down = 1
        self.table.pay_all(adversary, BANK)
        if by is None:
            return f"{self.name(adversary)} is defeated."
        self.table.pay(1, BANK, by)
        return f"{self.name(adversary)} is defeated, which earns {self.name(by)} a chip."

    def overrule(self, seat: SeatId, outcome: Outcome) -> None:
        """A task's injury follows the ruling. Stakes and the cast are left to the Dealer."""
        task = self.phase.last if isinstance(self.phase, Lull) else None
        if not isinstance(task, Task) or not task.injures:
            return
        if outcome is Outcome.FAILURE and seat not in task.hurt:
            task.hurt.append(seat)
            self.tell(self.hurt(seat), "ruling")
        elif outcome is not Outcome.FAILURE and seat in task.hurt:
            task.hurt.remove(seat)
            self.table.pay(0 if self.seats[seat].fate else 1, BANK, seat)
            self.seats[seat].fate = None
            self.tell(f"{self.name(seat)} is unhurt after all.", "ruling")
