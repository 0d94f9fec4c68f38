"""Players come and go between challenges, and nobody else is redealt."""

from collections.abc import Iterator
from typing import Any, Self

from engine.core.audience import SeatId
from engine.core.command import DealerCommand, require, require_lull, require_player
from engine.core.command_json import AnySheet
from engine.core.seats import MOST_PLAYERS, Sheet
from engine.core.state import State
from engine.core.views import View


def require_own_name(view: View[Any], sheet: Sheet, seat: SeatId | None = None) -> None:
    taken = {name.casefold() for who, name in view.names.items() if who != seat}
    require(sheet.name.casefold() not in taken, f"Someone here is already called {sheet.name}.")


def _unseat(state: State[Any], seat: SeatId) -> None:
    state.clear_result()
    state.deal_out(seat)
    del state.seats[seat]


class Join(DealerCommand):
    sheet: AnySheet

    @classmethod
    def options(cls, view: View[Any], seat: SeatId) -> Iterator[Self]:
        yield cls(seat=seat, sheet=view.newcomer(f"Stranger {view.challenges_called}"))

    def check(self, view: View[Any]) -> None:
        require_lull(view)
        require(len(view.seats) < MOST_PLAYERS, f"The table seats {MOST_PLAYERS} players.")
        require_own_name(view, self.sheet)
        view.vet(self.sheet, new=True)

    def perform(self, state: State[Any]) -> None:
        state.tell(f"{self.sheet.name} sits down.", routine="seating")
        state.seat(self.sheet)


class SitOut(DealerCommand):
    """They keep their cards and chips, and are not called on until they return."""

    player: SeatId
    away: bool = True

    @classmethod
    def options(cls, view: View[Any], seat: SeatId) -> Iterator[Self]:
        for player, sitter in view.seats.items():
            yield cls(seat=seat, player=player, away=not sitter.away)

    def check(self, view: View[Any]) -> None:
        require_player(view, self.player)
        require_lull(view)
        already = "sitting out" if self.away else "at the table"
        away = view.seats[self.player].away
        require(away != self.away, f"{view.names[self.player]} is already {already}.")

    def perform(self, state: State[Any]) -> None:
        state.seats[self.player].away = self.away
        state.tell(f"{state.name(self.player)} {'sits out' if self.away else 'is back'}.")


class Leave(DealerCommand):
    player: SeatId

    @classmethod
    def options(cls, view: View[Any], seat: SeatId) -> Iterator[Self]:
        return (cls(seat=seat, player=player) for player in view.seats)

    def check(self, view: View[Any]) -> None:
        require_player(view, self.player)
        require_lull(view)
        require(len(view.seats) > 1, "The last player cannot leave. Replace the character instead.")

    def perform(self, state: State[Any]) -> None:
        state.tell(f"{state.name(self.player)} leaves the table.")
        _unseat(state, self.player)


class Replace(DealerCommand):
    """A player takes up a new character, with new cards and chips."""

    player: SeatId
    sheet: AnySheet

    @classmethod
    def options(cls, view: View[Any], seat: SeatId) -> Iterator[Self]:
        sheet = view.newcomer(f"Cousin {view.challenges_called}")
        return (cls(seat=seat, player=player, sheet=sheet) for player in view.seats)

    def check(self, view: View[Any]) -> None:
        require_player(view, self.player)
        require_lull(view)
        require_own_name(view, self.sheet, self.player)
        view.vet(self.sheet, new=True)

    def perform(self, state: State[Any]) -> None:
        state.tell(f"{self.sheet.name} takes the place of {state.name(self.player)}.")
        order = list(state.seats)
        _unseat(state, self.player)
        order[order.index(self.player)] = state.seat(self.sheet)
        state.seats = {seat: state.seats[seat] for seat in order}
