"""The whole of the rules. A shipped game has this in ``engine/games/NAME/``."""

from collections.abc import Iterator, Mapping
from typing import Annotated, ClassVar, Literal, Self

from pydantic import Field

from engine import DEALER, Card, Chip, Outcome, Result, Sheet, View, Viewer
from engine.commands import COMMON, FOR_THE_FALLEN
from engine.commands.calls import Call
from engine.content.settings import Setting
from engine.core.audience import EVERYONE, SeatId
from engine.core.chips import BANK
from engine.core.command import CardCommand, require, require_held, require_playing, require_ready
from engine.core.house_rules import HouseRules, Switch
from engine.core.journal import Facts
from engine.core.model import Model
from engine.core.seats import Wait
from engine.core.state import State
from engine.core.zones import DECK, DISCARDS, ZoneId, hand, play
from engine.ruleset import Ruleset

HAND_SIZE = 3

_TIES = Switch("Ties", "H1", {"dealer": "A tie is a failure.", "player": "A tie is a success."})


class HighCardRules(HouseRules):
    ties: Annotated[Literal["dealer", "player"], _TIES] = "dealer"


class Lull(Model):
    kind: Literal["lull"] = "lull"


class Called(Model):
    kind: Literal["called"] = "called"
    player: SeatId


class HighCardState(State[Sheet]):
    house_rules: HighCardRules
    phase: Lull | Called = Field(default_factory=Lull, discriminator="kind")

    def set_up(self, setting: Setting[Sheet]) -> None:
        self.table.open(DECK)
        self.table.open(DISCARDS)
        self.table.shuffle_in(self.deck.pack)

    def packs(self) -> int:
        return 1

    @property
    def in_challenge(self) -> bool:
        return isinstance(self.phase, Called)

    def awaited(self) -> dict[SeatId, Wait]:
        return {self.phase.player: Wait("play a card")} if isinstance(self.phase, Called) else {}

    def tidy(self) -> None:
        for held in map(hand, self.seats):
            self.draw(HAND_SIZE - self.table.count(held), held)

    def call_off(self) -> None:
        self.phase = Lull()

    def standing(self, seat: SeatId) -> int:
        return self.table.chips(seat)

    def draw(self, count: int, target: ZoneId) -> None:
        if count > self.table.count(DECK):
            self.table.reshuffle()
        self.table.move_top(count, DECK, target)

    def beats(self, card: Card, dealers: Card) -> bool:
        """Jokers are highest."""
        order = self.deck.order
        mine, theirs = (99 if each.is_joker else order[each.rank] for each in (card, dealers))
        return mine > theirs or (mine == theirs and self.house_rules.ties == "player")


class HighCardView(View[Sheet]):
    """A game adds here whatever else of its state a viewer may know."""

    chip_limits: ClassVar[Mapping[Chip, int | None]] = {Chip.REAL: None}

    def __init__(self, state: HighCardState, viewer: Viewer, revision: int) -> None:
        super().__init__(state, viewer, revision)
        self.phase = state.phase

    def vet(self, sheet: Sheet, *, new: bool) -> None:
        require(type(sheet) is Sheet, "That character belongs to another game.")

    def newcomer(self, name: str) -> Sheet:
        return Sheet(name=name)


class CallOn(Call):
    player: SeatId

    @classmethod
    def options(cls, view: HighCardView, seat: SeatId) -> Iterator[Self]:
        return (cls(seat=seat, player=player) for player in view.playing)

    def check(self, view: HighCardView) -> None:
        require_ready(view)
        require_playing(view, self.player)

    def perform(self, state: HighCardState) -> None:
        self.announce(state, [self.player], "H1", "high card wins", Facts(sort="a challenge"))
        state.phase = Called(player=self.player)


class Play(CardCommand):
    answers_wait: ClassVar[bool] = True

    @classmethod
    def options(cls, view: HighCardView, seat: SeatId) -> Iterator[Self]:
        return (cls(seat=seat, card=card) for card in view.hand)

    def check(self, view: HighCardView) -> None:
        require(self.seat in view.awaited, "You have not been called on.")
        require_held(view, [self.card])

    def perform(self, state: HighCardState) -> None:
        table, label = state.table, state.deck.label
        table.move([self.card], hand(self.seat), table.open(play(self.seat), EVERYONE))
        state.draw(1, table.open(play(DEALER), EVERYONE))
        (dealers,) = table.cards(play(DEALER))
        wins = state.beats(self.card, dealers)
        if wins:
            table.pay(1, BANK, self.seat)
        facts = Facts(who=(state.name(self.seat),), what="succeeds" if wins else "fails")
        result = Result(
            kind="challenge",
            headline=facts.headline,
            reasons=(f"{label(self.card)} against {label(dealers)}.",),
            outcomes={self.seat: Outcome.SUCCESS if wins else Outcome.FAILURE},
        )
        state.settle(result, facts, {self.seat: [self.card], DEALER: [dealers]})
        for zone in table.felt():
            table.clear(zone)
        state.phase = Lull()


RULES = Ruleset(
    name="high_card",
    credit="",
    state=HighCardState,
    view=HighCardView,
    sheet=Sheet,
    house_rules=HighCardRules,
    setting=Setting[Sheet],
    default_setting="back-room",
    commands=(CallOn, Play, *(kind for kind in COMMON if kind not in FOR_THE_FALLEN)),
)
