"""What every game's state holds, and what each game must know how to do with it."""

from abc import abstractmethod
from collections import Counter
from collections.abc import Iterable, Mapping
from functools import cache
from typing import Annotated, Any, ClassVar, Generic, Self

from pydantic import Field, NonNegativeInt, model_validator

from engine.core import zones
from engine.core.audience import DEALER, EVERYONE, Audience, SeatId, holder
from engine.core.cards import Card, Suit
from engine.core.chips import BANK
from engine.core.decks import DECKS, Deck, DeckName
from engine.core.events import Settled, Told
from engine.core.house_rules import HouseRules
from engine.core.journal import Entry, EntryKind, Facts, Routine, ShownHand
from engine.core.model import NAME_LENGTH, Model, Name
from engine.core.notes import Note
from engine.core.results import Outcome, Result
from engine.core.roster import LONGEST_ROSTER, Absentee
from engine.core.seats import Seat, SheetT, Wait
from engine.core.story import Story
from engine.core.table import Table
from engine.core.zones import ZoneId
from engine.text.naming import unused_name


class State(Model, Generic[SheetT]):
    """The whole truth, secrets included. Only rules touch it; all else gets a view."""

    dealer_title: ClassVar[str] = "Dealer"
    reshuffle_rule: ClassVar[str | None] = None
    absentee: ClassVar[type[Absentee[Any]]] = Absentee

    deck_name: DeckName = "standard"
    suits: Annotated[dict[Suit, Name], Field(min_length=4)]
    house_rules: HouseRules
    seats: dict[SeatId, Seat[SheetT]] = {}
    story: Story = Field(default_factory=Story)
    notes: dict[str, Note] = {}
    roster: dict[str, Absentee[Any]] = {}
    """By name. A game that has a stage says what its members are."""
    table: Table
    result: Result | None = None
    challenges_called: NonNegativeInt = 0
    ids_given: NonNegativeInt = 0

    # What each game supplies.

    @abstractmethod
    def set_up(self, setting: Any) -> None:
        """Put out the decks and the Dealer's hand, before anyone sits down."""

    @abstractmethod
    def packs(self) -> int:
        """How many whole packs are in the game."""

    @property
    @abstractmethod
    def in_challenge(self) -> bool: ...

    def challenge_fits(self) -> bool:
        """Whether the challenge under way is among those who could be in it. Loading asks."""
        return True

    @abstractmethod
    def awaited(self) -> dict[SeatId, Wait]:
        """Who must act before play can go on, in the order that the laptop should pass."""

    @abstractmethod
    def tidy(self) -> None:
        """Do whatever needs no decision, such as refilling hands. Follows every command."""

    @abstractmethod
    def call_off(self) -> None:
        """End the challenge with no result, and leave nobody worse off for it."""

    @abstractmethod
    def standing(self, seat: SeatId) -> int:
        """How a character is doing in one number: chips, or health."""

    # What a game may refine.

    @property
    def is_between_turns(self) -> bool:
        """Whether a fight is on, with nobody's turn half taken."""
        return False

    @property
    def dealers_piles(self) -> tuple[ZoneId, ZoneId]:
        """The deck that the Dealer may handle, and its discards."""
        return zones.DECK, zones.DISCARDS

    def give_fresh_card(self, seat: SeatId) -> None:
        """They then discard down, as after any help."""
        self.turn_over(1, zones.hand(seat))

    def deal_in(self, seat: SeatId) -> None:
        self.table.open(zones.hand(seat), holder(seat))

    def deal_out(self, seat: SeatId) -> None:
        self.table.clear(zones.hand(seat))
        for chip in list(self.table.purses):
            self.table.pay_all(seat, BANK, chip)

    def billing(self, who: str) -> str:
        """How a member of the cast is announced."""
        return self.name(who)

    def send_off(self, who: str) -> None:
        """Take a member of the cast off the stage, in a game that has one."""

    def wounds(self) -> dict[str, int]:
        """What is left to each member of the cast who is not as they came on."""
        return {}

    def allies(self) -> list[str]:
        """The members of the cast who are on the players' side."""
        return []

    def beaten(self) -> list[str]:
        """The members of the cast with no fight left in them."""
        return []

    def redeal(self) -> None:
        """Gather and shuffle every card; :meth:`tidy` then deals."""
        for seat in (*self.seats, DEALER):
            if zones.hand(seat) in self.table.zones:
                self.table.move_all(zones.hand(seat), zones.DECK)
        self.table.reshuffle()

    def remake_secrets(self) -> None:
        """The hidden cards have been shuffled, so choose again what the Dealer chose unseen."""

    def begin_evening(self) -> None:
        """Anything that the rules do at the start of an evening."""

    def bring_back(self, seat: SeatId) -> None:
        self.seats[seat].fate = None

    def overrule(self, seat: SeatId, outcome: Outcome) -> None:
        """Mend the consequences of the last result, which is about to be changed."""

    def members(self) -> dict[str, Any]:
        """The members of the cast who are on the stage, by id. Each has a name."""
        return {}

    # What the rules of every game use.

    def cast_names(self) -> dict[str, str]:
        """As an adventure knows them."""
        return {who: member.name for who, member in self.members().items()}

    def names(self) -> dict[str, str]:
        """Everyone who can be spoken of, by id. A player's namesake on the stage gets a number."""
        names = {DEALER: self.dealer_title} | {i: seat.sheet.name for i, seat in self.seats.items()}
        seated, cast = set(names.values()), self.cast_names()
        names |= cast
        for who, name in cast.items():
            if name in seated:
                names[who] = unused_name(name, names.values(), NAME_LENGTH)
        return names

    @property
    def deck(self) -> Deck:
        return DECKS[self.deck_name]

    def name(self, who: str) -> str:
        return self.names()[who]

    def subject(self, who: str) -> str:
        """Their name as it opens a sentence: “Ada”, but “The Dealer”."""
        return f"The {self.dealer_title}" if who == DEALER else self.name(who)

    def new_id(self, prefix: str) -> str:
        self.ids_given += 1
        return f"{prefix}{self.ids_given}"

    def seat(self, sheet: SheetT) -> SeatId:
        seat = self.new_id("p")
        self.seats[seat] = Seat.model_construct(sheet=sheet, last_called=self.challenges_called)
        self.deal_in(seat)
        return seat

    def leave_stage(self, who: str) -> None:
        """The roster remembers how they were."""
        member, left = self.members()[who], self.wounds().get(who)
        self.roster.pop(member.name, None)
        self.roster[member.name] = self.absentee(
            member=member, left=left, is_beaten=who in self.beaten()
        )
        self.roster = dict([*self.roster.items()][-LONGEST_ROSTER:])
        self.send_off(who)

    def tell(
        self,
        text: str,
        kind: EntryKind = "play",
        *,
        rule: str | None = None,
        to: Audience = EVERYONE,
        reveals: bool = False,
        charted: bool = False,
        routine: Routine | None = None,
    ) -> None:
        """A ``charted`` line notes how everyone stands, for the chart in a recap."""
        standing = self._standings() if charted else {}
        entry = Entry(
            kind=kind, text=text, rule=rule, audience=to, standing=standing, routine=routine
        )
        self.table.report(Told(entry, reveals))

    def _standings(self) -> dict[str, int]:
        return {self.name(seat): self.standing(seat) for seat in self.seats}

    def discarding_down(self, hand_size: int) -> dict[SeatId, Wait]:
        """The wait for everyone who holds too many cards."""
        over = (s for s in (*self.seats, DEALER) if self.table.count(zones.hand(s)) > hand_size)
        return dict.fromkeys(over, Wait(f"discard down to {hand_size} {self.deck.noun}s"))

    def clear_result(self) -> None:
        self.result = None
        for zone in self.table.felt():
            if zones.kind_of(zone) == zones.TURNED:
                self.table.clear(zone, self.dealers_piles[1])
        self.table.sweep()

    def turn_over(self, count: int, target: ZoneId) -> None:
        """From the Dealer's deck, and if that runs out from its discards too."""
        deck, discards = self.dealers_piles
        short = count - self.table.count(deck)
        self.table.move_top(count, deck, target)
        if short > 0 and self.table.count(discards):
            self.table.reshuffle(deck, discards)
            self.tell("The discards are shuffled into a new draw pile.", rule=self.reshuffle_rule)
            self.table.move_top(short, deck, target)

    def conclude(self, ending: str, rule: str) -> None:
        """Say how a fight ended, in the journal and under the result that ended it."""
        self.tell(ending, "result", rule=rule)
        self.add_to_result(ending)

    def add_to_result(self, line: str) -> None:
        if self.result:
            self.result = self.result.model_copy(update={"reasons": (*self.result.reasons, line)})

    def call(
        self,
        text: str,
        players: Iterable[SeatId],
        rule: str,
        facts: Facts | None = None,
        prepared: str = "",
    ) -> None:
        """Open a challenge."""
        self.clear_result()
        self.challenges_called += 1
        self.story.last_time = ""
        for player in players:
            self.seats[player].last_called = self.challenges_called
        standing = self._standings() if self.challenges_called == 1 else {}
        entry = Entry(
            kind="call", text=text, rule=rule, standing=standing, facts=facts, prepared=prepared
        )
        self.table.report(Told(entry))

    def settle(
        self, result: Result, facts: Facts, shown: Mapping[str, Iterable[Card]] | None = None
    ) -> None:
        """Announce a result, with the hands worth drawing in a recap, by their holders' ids."""
        self.result = result
        entry = Entry(
            kind="result",
            text=result.headline,
            details=result.reasons,
            rule=result.rule,
            hands=tuple(
                ShownHand(holder=self.name(who), cards=tuple(cards))
                for who, cards in (shown or {}).items()
            ),
            standing=self._standings(),
            facts=facts,
        )
        self.table.report(Settled(result))
        self.table.report(Told(entry))

    @model_validator(mode="after")
    def _no_card_is_lost_or_doubled(self) -> Self:
        found, due = self.table.census(), _whole(self.deck_name, self.packs())
        if found.items() != due.items():  # Much quicker than comparing the counters.
            faults = {"one too many": found - due, "missing": due - found}
            raise ValueError(
                "the cards do not add up ("
                + "; ".join(f"{k}: {' '.join(map(str, v))}" for k, v in faults.items() if v)
                + ")"
            )
        return self


@cache
def _whole(deck: DeckName, packs: int) -> Counter[Card]:
    return Counter(DECKS[deck].pack * packs)
