"""The laptop that is passed round: whose hand lies at the front, and whether it is face up."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from functools import partial
from typing import Any

from psygnal import Signal

from engine.content.adventures import Adventure
from engine.core import zones
from engine.core.audience import DEALER, SeatId, Viewer
from engine.core.cards import Card
from engine.core.command import Command
from engine.core.events import Moved
from engine.core.levels import Level
from engine.core.views import View
from gui.presenter.actions import Action
from gui.presenter.device import Device
from gui.presenter.session import Session, Update


@dataclass(frozen=True)
class Drawn:
    """What somebody drew with the action that put their hand down."""

    seat: SeatId
    cards: tuple[Card, ...]


class HotSeat(Device):
    say_so_needed = Signal(int)
    """Taking back that many actions would undo a reveal."""
    look_questioned = Signal(object)
    """Somebody wants the Dealer's cards out of turn. With what to call if they mean it."""

    def __init__(self, session: Session, *, open_hands: bool = False) -> None:
        super().__init__(session)
        self.holder: SeatId | None = None
        """Whose cards are up."""
        self.is_exposed = False
        """Whether anyone at all may be looking, until somebody picks a hand up or acts."""
        self.open_hands = open_hands
        self.drawn: Drawn | None = None
        """Set for one update only, while whoever drew is still the one at the screen."""
        self.focus = next(iter(session.public_view.seats))
        self._pass_on()
        self.view = session.view(self._viewer)
        session.changed.connect(self._follow)
        session.phones_changed.connect(self._follow_phones)

    # Who is here.

    @property
    def people(self) -> list[SeatId]:
        """The seats that are not automated."""
        table = self.session.public_view
        tale = table.story.tale
        return [s for s in table.seats if s not in tale.bots] if tale else [*table.seats, DEALER]

    @property
    def present(self) -> list[SeatId]:
        """Those whom the laptop goes round. It can still play for anyone who has a phone."""
        return [seat for seat in self.people if seat not in self.session.on_phones] or self.people

    @property
    def sole(self) -> SeatId | None:
        """The only person at the table, whose cards stay up."""
        first, *others = self.people
        return None if others else first

    def may_give(self, command: Command) -> bool:
        return not self.view.story.tale or command.on_request or command.seat in self.people

    # Passing it round.

    @property
    def can_put_down(self) -> bool:
        return self.holder is not None and not self._stays_up(self.holder)

    def own_actions(self) -> Iterator[Action]:
        if self.can_put_down:
            hint = f"Turn the {self.view.deck.noun}s face down (Esc)."
            yield Action("Put down", then=self.put_down, hint=hint)
        if (tale := self.view.story.tale) and tale.ending:
            hint = "A new tale for the same company, with all that it has won."
            yield Action("Ride on", then=self.ride_on, primary=True, hint=hint)

    def ride_on(self) -> None:
        self._attempt(self.session.ride_on)

    def turn_to(self, seat: SeatId) -> None:
        if seat in self.people:
            self._turn_to(seat)
            self._look()

    def pick_up(self, seat: SeatId) -> None:
        if seat not in self.people:
            return
        if seat == DEALER and self.is_look_out_of_turn:
            title = self.view.dealer_title
            self.session.announce(f"The {title}’s hand and secrets were looked at out of turn.")
        self.focus = self.holder = seat
        self.is_exposed = False
        self._look()

    def ask_for_dealers_hand(self, then: Callable[[], object] = lambda: None) -> None:
        """What every control does that leads to the Dealer's cards or secrets."""

        def look() -> None:
            self.pick_up(DEALER)
            then()

        if self.is_look_out_of_turn:
            self.look_questioned.emit(look)
        else:
            look()

    @property
    def is_look_out_of_turn(self) -> bool:
        """Whether a player may have the laptop: it is wanted, and not for the Dealer's cards."""
        awaited = self.view.awaited
        first = next((seat for seat in awaited if seat in self.present), None)
        is_dealers_turn = first is None or (first == DEALER and awaited[DEALER].private)
        return DEALER in self.people and self.holder != DEALER and not is_dealers_turn

    def put_down(self) -> None:
        self._pass_on()
        self._look()

    def cover_up(self) -> None:
        """The window may now be on the projector, so all that is secret goes out of sight."""
        self.is_exposed = True
        self.put_down()

    def end_idle_look(self) -> None:
        """The laptop is being used for something else, so a hand that was left up goes down."""
        if self.can_put_down and self.holder not in (DEALER, *self.view.awaited):
            self.put_down()

    def make_way_for_dealer(self) -> None:
        """The Dealer is at the screen, so a player's hand goes down even in their turn."""
        if DEALER in self.people and self.can_put_down and self.holder != DEALER:
            self.put_down()
        else:
            self.end_idle_look()

    def take(self, action: Action) -> None:
        command = action.command
        if command and command.seat == DEALER and not (command.on_request or self.why_not(action)):
            self.make_way_for_dealer()
        super().take(action)

    def lay_hands(self, *, open_hands: bool) -> None:
        self.open_hands = open_hands
        if not open_hands:
            self.session.project_hands(shown=False)
        self.put_down()

    def project_hands(self, *, shown: bool) -> None:
        """Only hands that lie open on the laptop can be on the projector."""
        self.session.project_hands(shown=shown and self.open_hands)

    def _stays_up(self, seat: SeatId) -> bool:
        if seat == DEALER:
            return self.present == [DEALER] and not self.is_exposed
        return seat == self.sole or self.open_hands

    def _turn_to(self, seat: SeatId) -> None:
        self.focus, self.holder = seat, seat if self._stays_up(seat) else None

    def _pass_on(self) -> None:
        """Put the cards down, and turn to whoever is awaited."""
        people, table = self.present, self.session.public_view
        awaited = [s for s in table.awaited if s != DEALER or not table.table_plays_foes]
        seats = (seat for seat in (*awaited, self.focus) if seat in people)
        self._turn_to(next(seats, people[0]))

    @property
    def _viewer(self) -> Viewer:
        return Viewer(self.holder, self.open_hands)

    def _look(self) -> None:
        self.view = self.session.view(self._viewer)
        self.updated.emit(Update(self.view))

    def _follow(self) -> None:
        """Whoever takes the laptop next sees the action as the whole table did."""
        holder, self.is_exposed = self.holder, False
        if self.session.has_jumped or not self._is_still_needed(self.session.public_view):
            self._pass_on()
        if self.holder == holder:
            update = self.session.update_for(self._viewer)
        else:
            watched = self.session.update_for(Viewer(None, self.open_hands))
            update = replace(watched, view=self.session.view(self._viewer))
        self.view = update.view
        if holder and update.view.is_face_down(holder) and not self.open_hands:
            self.drawn = self._drawn_by(holder)
        self.updated.emit(update)
        self.drawn = None

    def _follow_phones(self, moved: frozenset[SeatId]) -> None:
        """Whoever has just scanned the code is still looking, so nothing turns up by itself."""
        if self.present == [DEALER] and self.holder != DEALER:
            self.cover_up()
        elif self.focus in moved or (self.holder == DEALER and not moved <= self.session.on_phones):
            self.put_down()

    def _drawn_by(self, seat: SeatId) -> Drawn | None:
        cards = tuple(
            card
            for event in self.session.update_for(Viewer(seat)).events
            if isinstance(event, Moved)
            and (zones.kind_of(event.source), event.target) == (zones.DECK, zones.hand(seat))
            for card in event.cards
            if card
        )
        return Drawn(seat, cards) if cards else None

    def _is_still_needed(self, now: View[Any]) -> bool:
        """After a command, cards stay up only while their holder still needs them, alone."""
        holder, before = self.holder, self.view
        if holder is None or holder not in self.people:
            return False
        if holder == DEALER and DEALER not in before.awaited and not now.awaited:
            return True  # The Dealer is preparing.
        # Everybody leans in for a result, and so does whoever else makes a call.
        is_called = now.challenges_called != before.challenges_called
        is_watched = now.result not in (None, before.result) or (
            is_called and holder not in (DEALER, self.session.actor)
        )
        wait = now.awaited.get(holder)
        return wait is not None and wait.private and not is_watched

    # What only the laptop can do.

    def undo(self, actions: int | None = None, *, say_so: bool = False) -> None:
        actions = actions or self.session.actions_back_to_a_decision()
        if not 1 <= actions <= self.session.undoable:
            self.refused.emit("There is nothing to undo.")
        elif self.session.has_revealed(actions) and not say_so:
            self.say_so_needed.emit(actions)
        else:
            self.session.undo(actions, say_so=say_so)

    def redo(self, *, everything: bool = False) -> None:
        self._attempt(partial(self.session.redo, everything=everything))

    def note(self, text: str, seat: SeatId = DEALER, *, secret: bool = False) -> bool:
        return self._attempt(partial(self.session.note, text, seat, secret=secret))

    def correct(self, entry: int, text: str) -> bool:
        return self._attempt(partial(self.session.correct, entry, text))

    def seat_dealer(self, level: Level, adventure: Adventure[Any, Any] | None) -> None:
        self.session.seat_dealer(level, adventure)
