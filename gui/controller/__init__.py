"""The one holder of the campaign. It knows whose cards are up, and hands out only views."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from PySide6.QtCore import QObject, Signal

from engine.audience import DEALER, SeatId
from engine.command import Command, Refused
from engine.events import Event
from engine.solo.levels import Level
from engine.solo.starting import back_to_a_decision, seat_dealer
from engine.storage.campaigns import save
from engine.storage.keeper import Keeper
from engine.story.adventures import Adventure
from engine.story.journal import Journal
from engine.story.settings import Setting
from engine.views import View, redact
from gui.controller.laptop import Laptop
from gui.controller.notebook import Notebook
from gui.controller.preparation import Preparation
from gui.controller.run import Run
from gui.preferences import preferences


@dataclass(frozen=True)
class Update:
    """What a table should now show, and with events how it came to be so."""

    view: View[Any]
    before: View[Any] | None = None
    events: Sequence[Event] = ()


class Controller(QObject):
    updated = Signal(Update)
    """For the laptop: as the holder sees it, or the public."""
    published = Signal(Update)
    """For the wall: always as the public sees it."""
    rested = Signal()
    """The table has finished showing an update, so words about it spoil nothing."""
    closing = Signal()
    refused = Signal(str)
    say_so_needed = Signal(int)
    """Taking back that many actions would undo a reveal."""

    def __init__(self, keeper: Keeper, *, only: SeatId | None = None) -> None:
        """``only`` is the one person present, where a script plays the other seats."""
        super().__init__()
        self._keeper = keeper
        self._campaign = keeper.campaign
        self.rules = self._campaign.rules
        self._laptop = Laptop(next(iter(self.public_view.seats)), only=only)
        self._laptop.pass_on(self.public_view)
        self.view = self._see(self.holder)
        preferences().changed.connect(self.put_down)
        self.preparation, self.notebook = Preparation(keeper, self), Notebook(keeper, self)
        self.notebook.refused.connect(self.refused)
        self.run = Run(self._campaign)

    @property
    def name(self) -> str:
        return self._campaign.name

    @property
    def setting(self) -> Setting[Any]:
        return self._campaign.setting

    @property
    def journal(self) -> Journal:
        """Read it as ``view.viewer``."""
        return self._campaign.journal

    @property
    def public_view(self) -> View[Any]:
        return self._campaign.view()

    @property
    def path(self) -> Path:
        return self._keeper.path

    @property
    def trouble(self) -> str | None:
        """Why the campaign is not being saved."""
        return self._keeper.trouble

    def picture(self, view: View[Any]) -> bytes | None:
        """That of the scene which the view is in."""
        scene = view.story.scene
        return self._campaign.pictures.get(scene.picture) if scene and scene.picture else None

    # Playing.

    def is_out_of_hands(self, command: Command) -> bool:
        """Whether it is for an automated seat to give, and not for anyone at the laptop."""
        return bool(self.view.story.tale) and not (
            command.on_request or command.seat in self.people
        )

    def refusal(self, command: Command) -> str | None:
        if self.is_out_of_hands(command):
            return f"That is up to {self.view.names.get(command.seat, 'them')}, who is automated."
        return self._campaign.refusal(command)

    def submit(self, command: Command, *following: Command) -> bool:
        """Carry out a command that answers what is on show, or say why not."""
        if self.is_out_of_hands(command):
            self.refused.emit(self.refusal(command))
            return False
        return self.submit_automatic(command, *following)

    def submit_automatic(self, command: Command, *following: Command) -> bool:
        if command.revision is None:
            command = command.model_copy(update={"revision": self.view.revision})
        holder, held, covered, public = self.holder, self.view, self._see(None), self.public_view
        try:
            events = self._campaign.submit(command, *following)
        except Refused as refusal:
            self.refused.emit(str(refusal))
            return False
        self._keeper.keep()
        published = self.public_view
        self._laptop.follow(public, published)
        self.view = self._see(self.holder)
        before = held if self.holder == holder else covered
        self.updated.emit(Update(self.view, before, redact(events, before.viewer)))
        self.published.emit(Update(published, public, redact(events, public.viewer)))
        return True

    def seat_dealer(self, level: Level, adventure: Adventure[Any, Any] | None) -> None:
        seat_dealer(self._campaign, level, adventure)
        self._jump()

    # Going back.

    @property
    def can_redo(self) -> bool:
        return bool(self._campaign.history.undone)

    def actions_back_to(self, entry: int) -> int | None:
        return self._campaign.history.back_to(entry)

    def undo(self, actions: int | None = None, *, say_so: bool = False) -> None:
        """By default the last thing that a person did, with all that was automated since."""
        history = self._campaign.history
        actions = actions or back_to_a_decision(self._campaign) or 0
        if not 1 <= actions <= len(history.done):
            self.refused.emit("There is nothing to undo.")
        elif history.revealed(actions) and not say_so:
            self.say_so_needed.emit(actions)
        else:
            self._campaign.undo(actions, say_so=say_so)
            self._jump()

    def summary(self, actions: int) -> str:
        """The journal's public words for the action that is so many back."""
        return self._campaign.history.last(actions)[-1].summary

    def redo(self, *, everything: bool = False) -> None:
        try:
            self._campaign.redo()
            while everything and self.can_redo:
                self._campaign.redo()
        except Refused as refusal:
            self.refused.emit(str(refusal))
        else:
            self._jump()

    def _jump(self) -> None:
        self._keeper.keep()
        self.put_down()
        self.published.emit(Update(self.public_view))

    # The file.

    def settle(self) -> None:
        """Try to save all that is outstanding, so that ``trouble`` is up to the moment."""
        self._keeper.keep()
        self._keeper.settle()

    def save_copy(self, path: Path) -> None:
        if path.resolve() != self.path:
            save(self._campaign, path)

    def move_to(self, path: Path) -> None:
        self._keeper.move_to(path)

    def close(self) -> None:
        self.closing.emit()
        preferences().changed.disconnect(self.put_down)
        self.preparation.close()
        self._keeper.close()

    # Passing the laptop.

    @property
    def holder(self) -> SeatId | None:
        """Whose cards are up."""
        return self._laptop.holder

    @property
    def focus(self) -> SeatId:
        """Whose hand lies at the front of the table, face up or down."""
        return self._laptop.focus

    @property
    def people(self) -> list[SeatId]:
        return self._laptop.people(self.view)

    @property
    def sole(self) -> SeatId | None:
        """The only person at the table, whose cards stay up."""
        return self._laptop.sole(self.view)

    @property
    def can_put_down(self) -> bool:
        return self.holder is not None and not self._laptop.stays_up(self.holder, self.view)

    def turn_to(self, seat: SeatId) -> None:
        """Bring a seat's hand to the front, still face down."""
        if seat in self.people:
            self._laptop.turn_to(seat, self.view)
            self._look()

    def pick_up(self, seat: SeatId) -> None:
        if seat in self.people:
            self._laptop.focus = self._laptop.holder = seat
            self._laptop.is_exposed = False
            self._look()

    def put_down(self) -> None:
        self._laptop.pass_on(self.public_view)
        self._look()

    def cover_up(self) -> None:
        """The window may now be on the wall, so all that is secret goes out of sight."""
        self._laptop.is_exposed = True
        self.put_down()

    @property
    def is_exposed(self) -> bool:
        return self._laptop.is_exposed

    def end_idle_look(self) -> None:
        """The laptop is being used for something else, so a hand that was left up goes down."""
        if self.can_put_down and self.holder not in (DEALER, *self.view.awaited):
            self.put_down()

    def _look(self) -> None:
        self.view = self._see(self.holder)
        self.updated.emit(Update(self.view))

    def _see(self, seat: SeatId | None) -> View[Any]:
        return self._campaign.view(seat, open_hands=preferences().now.open_hands)
