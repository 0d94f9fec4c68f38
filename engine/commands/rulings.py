"""The Dealer's word is final, and always goes in the journal."""

from collections.abc import Iterator
from typing import Annotated, Any, Self

from pydantic import Field

from engine.commands.seating import require_own_name
from engine.core.audience import SeatId
from engine.core.chips import BANK, Chip
from engine.core.command import DealerCommand, Refused, require, require_lull, require_player
from engine.core.command_json import AnySheet
from engine.core.house_rules import Position
from engine.core.journal import Routine
from engine.core.levels import Level
from engine.core.model import Name
from engine.core.results import Outcome
from engine.core.state import State
from engine.core.views import View
from engine.text.prose import counted


def announce(state: State[Any], ruling: str, routine: Routine | None = None) -> None:
    """Journal a ruling, given as the rest of “The Dealer …”."""
    state.tell(f"The {state.dealer_title} {ruling}.", "ruling", routine=routine)


class AdjustChips(DealerCommand):
    player: SeatId
    change: Annotated[int, Field(ge=-999, le=999)]
    chip: Chip = Chip.REAL

    @classmethod
    def options(cls, view: View[Any], seat: SeatId) -> Iterator[Self]:
        for player in view.seats:
            for chip in view.chip_limits:
                yield from (cls(seat=seat, player=player, chip=chip, change=n) for n in (1, -1))

    def check(self, view: View[Any]) -> None:
        require_player(view, self.player)
        require(self.chip in view.chip_limits, f"Nobody holds a {self.chip.noun} in this game.")
        require(self.change, "That would change nothing.")
        held, most = view.chips(self.player, self.chip), view.chip_limits[self.chip]
        name = view.names[self.player]
        require(held + self.change >= 0, f"{name} has {counted(held, self.chip.noun)}.")
        if most is not None and held + self.change > most:
            raise Refused(f"Nobody holds more than {counted(most, self.chip.noun)}.")

    def perform(self, state: State[Any]) -> None:
        chips, name = counted(abs(self.change), self.chip.noun), state.name(self.player)
        if self.change > 0:
            state.table.pay(self.change, BANK, self.player, self.chip)
            announce(state, f"gives {name} {chips}")
        else:
            state.table.pay(-self.change, self.player, BANK, self.chip)
            announce(state, f"takes {chips} from {name}")


class CallOff(DealerCommand):
    amending: bool = False
    """Whether another call follows in the same action, to take its place."""

    @classmethod
    def options(cls, view: View[Any], seat: SeatId) -> Iterator[Self]:
        yield cls(seat=seat)

    def check(self, view: View[Any]) -> None:
        require(view.in_challenge, "No challenge is under way.")
        is_late = self.amending and view.has_begun
        require(not is_late, f"A {view.deck.noun} has been played, so the call stands.")

    def perform(self, state: State[Any]) -> None:
        if self.amending:
            state.tell(f"The {state.dealer_title} amends the call.", routine="amendment")
        else:
            announce(state, "calls off the challenge")
        state.call_off()
        state.clear_result()


class LeaveFoesToTable(DealerCommand):
    """The table plays the foes' cards, from the Dealer's view, or with no level stops."""

    level: Level | None

    @classmethod
    def options(cls, view: View[Any], seat: SeatId) -> Iterator[Self]:
        return (cls(seat=seat, level=level) for level in (None, *Level))

    def check(self, view: View[Any]) -> None:
        require(self.level != view.story.foes_level, "That is already so.")

    def perform(self, state: State[Any]) -> None:
        state.story.foes_level, cards = self.level, f"{state.deck.noun}s"
        if self.level:
            announce(state, f"lets the table play the foes’ {cards}, as a {self.level.title()}")
        else:
            announce(state, f"takes back the foes’ {cards}")


class Overrule(DealerCommand):
    player: SeatId
    outcome: Outcome

    @classmethod
    def options(cls, view: View[Any], seat: SeatId) -> Iterator[Self]:
        for player in view.result.outcomes if view.result else ():
            yield from (cls(seat=seat, player=player, outcome=outcome) for outcome in Outcome)

    def check(self, view: View[Any]) -> None:
        require_player(view, self.player)
        name = view.names[self.player]
        if view.result is None or self.player not in view.result.outcomes:
            raise Refused(f"{name} has no result on the table.")
        require(view.result.outcomes[self.player] != self.outcome, "That is already the result.")

    def perform(self, state: State[Any]) -> None:
        ruling = f"a {self.outcome} for {state.name(self.player)}"
        announce(state, f"overrules the {state.deck.noun}s: {ruling}")
        state.overrule(self.player, self.outcome)
        assert state.result
        changes = {
            "headline": f"Overruled: {ruling}",
            "outcomes": state.result.outcomes | {self.player: self.outcome},
            "reasons": (),
            "lit": {},
        }
        state.result = state.result.model_copy(update=changes)


class Redeal(DealerCommand):
    @classmethod
    def options(cls, view: View[Any], seat: SeatId) -> Iterator[Self]:
        yield cls(seat=seat)

    def check(self, view: View[Any]) -> None:
        require_lull(view)

    def perform(self, state: State[Any]) -> None:
        announce(state, f"gathers the {state.deck.noun}s and deals again")
        state.clear_result()
        state.redeal()


class EditSheet(DealerCommand):
    player: SeatId
    sheet: AnySheet

    @classmethod
    def options(cls, view: View[Any], seat: SeatId) -> Iterator[Self]:
        for player in view.seats:
            yield cls(seat=seat, player=player, sheet=view.newcomer(view.names[player]))

    def check(self, view: View[Any]) -> None:
        require_player(view, self.player)
        require_lull(view)
        require_own_name(view, self.sheet, self.player)
        view.vet(self.sheet, new=False)

    def perform(self, state: State[Any]) -> None:
        was = state.name(self.player)
        state.seats[self.player].sheet = self.sheet
        for key, note in state.notes.items():
            if note.holder == was:
                state.notes[key] = note.model_copy(update={"holder": self.sheet.name})
        renamed = f", who is now {self.sheet.name}" if was != self.sheet.name else ""
        announce(state, f"amends the sheet of {was}{renamed}")


class _ForTheFallen(DealerCommand):
    player: SeatId

    def check(self, view: View[Any]) -> None:
        require_player(view, self.player)
        require(view.seats[self.player].fate, f"{view.names[self.player]} has not fallen.")


class NameFate(_ForTheFallen):
    """Record what the table agrees has become of a fallen character."""

    fate: Name

    @classmethod
    def options(cls, view: View[Any], seat: SeatId) -> Iterator[Self]:
        return (cls(seat=seat, player=player, fate="in jail") for player in view.seats)

    def perform(self, state: State[Any]) -> None:
        state.seats[self.player].fate = self.fate
        state.tell(f"The table agrees: {state.name(self.player)} is {self.fate}.", "ruling")


class BringBack(_ForTheFallen):
    @classmethod
    def options(cls, view: View[Any], seat: SeatId) -> Iterator[Self]:
        return (cls(seat=seat, player=player) for player in view.seats)

    def perform(self, state: State[Any]) -> None:
        announce(state, f"brings {state.name(self.player)} back")
        state.bring_back(self.player)


class ChangeHouseRule(DealerCommand):
    switch: str
    position: Position

    @classmethod
    def options(cls, view: View[Any], seat: SeatId) -> Iterator[Self]:
        for name, switch in view.house_rules.switches().items():
            yield from (cls(seat=seat, switch=name, position=p) for p in switch.positions)

    def check(self, view: View[Any]) -> None:
        require_lull(view)
        switches = view.house_rules.switches()
        require(self.switch in switches, f"This game has no house rule called “{self.switch}”.")
        switch = switches[self.switch]
        require(self.position in switch.positions, f"{switch.title} cannot be “{self.position}”.")
        require(view.house_rules.position(self.switch) != self.position, "That is already so.")

    def perform(self, state: State[Any]) -> None:
        state.house_rules = state.house_rules.switched(self.switch, self.position)
        switch = state.house_rules.switches()[self.switch]
        meaning = switch.positions[self.position].removesuffix(".")
        announce(state, f"changes a house rule. {switch.title}: {meaning}")
