"""The one holder of an open campaign. It submits, saves, and gives each viewer a view."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING, Any

from psygnal import Signal

from engine.commands import CallOff
from engine.content.adventures import Adventure
from engine.content.settings import Setting
from engine.core.audience import DEALER, PUBLIC, SeatId, Viewer
from engine.core.command import Command, require
from engine.core.events import Event
from engine.core.journal import Journal
from engine.core.levels import Level
from engine.core.views import View, redact
from engine.storage.autosave import Autosaver
from engine.storage.campaigns import save
from gui.presenter.handouts import Handouts
from gui.presenter.preparation import Preparation

if TYPE_CHECKING:
    from gui.presenter.solo_run import SoloRun

MOVED_ON = "The table has moved on since then."


@dataclass(frozen=True)
class Update:
    """What a table should now show, and with events how it came to be so."""

    view: View[Any]
    before: View[Any] | None = None
    events: Sequence[Event] = ()


class Session:
    changed = Signal()
    """The table has changed. Each device then asks for its own :meth:`update_for`."""
    published = Signal(Update)
    """The same, as the public sees it."""
    noted = Signal()
    """The journal has a new note or correction, and the table is as it was."""
    projector_changed = Signal()
    """The projector is now another viewer."""
    phones_changed = Signal(frozenset)
    """With the seats that have gone to phones or come back."""
    closing = Signal()

    def __init__(self, autosaver: Autosaver) -> None:
        self._autosaver, self._campaign = autosaver, autosaver.campaign
        self.rules = self._campaign.rules
        self.preparation = Preparation(autosaver)
        self.handouts = Handouts(self._campaign, self.preparation.keep)
        self.public_view = self.view(PUBLIC)
        self.projector = PUBLIC
        """As whom the projector sees the table. It never has a seat."""
        self.on_phones = frozenset[SeatId]()
        self._events: Sequence[Event] | None = None
        """Those of the last action, or None if the table got here by a jump."""
        self._asked_at = dict.fromkeys((DEALER, *self.public_view.seats), self._campaign.revision)

    @property
    def run(self) -> "SoloRun":
        from gui.presenter.solo_run import SoloRun  # A group's table opens without solo play.

        return SoloRun(self._campaign)

    # Reading.

    @property
    def name(self) -> str:
        return self._campaign.name

    @property
    def setting(self) -> Setting[Any]:
        return self._campaign.setting

    @property
    def journal(self) -> Journal:
        """Read it as some viewer."""
        return self._campaign.journal

    def view(self, viewer: Viewer) -> View[Any]:
        return self._campaign.view(viewer.seat, open_hands=viewer.open_hands)

    @property
    def has_jumped(self) -> bool:
        """Whether the last change was no action, but an undo or the like."""
        return self._events is None

    @property
    def actor(self) -> SeatId | None:
        """Whose action the last change was."""
        return None if self.has_jumped else self._campaign.history.done[-1].seat

    @property
    def was_called_off(self) -> bool:
        done = self._campaign.history.done
        return bool(done) and isinstance(done[-1].command, CallOff)

    def update_for(self, viewer: Viewer) -> Update:
        """The last change as that viewer saw it."""
        view = self.public_view if viewer == PUBLIC else self.view(viewer)
        if self._events is None:
            return Update(view)
        before = self._campaign.view_before(self._campaign.history.done[-1], viewer)
        return Update(view, before, redact(self._events, viewer))

    @property
    def pictures(self) -> Mapping[str, bytes]:
        """Show only those that a view names."""
        return self._campaign.pictures

    def picture(self, view: View[Any]) -> bytes | None:
        """That of the scene which the view is in."""
        scene = view.story.scene
        return self._campaign.pictures.get(scene.picture) if scene and scene.picture else None

    # Playing. Each raises ``Refused`` and changes nothing, if it is not allowed.

    def has_moved_on(self, seat: SeatId, revision: int) -> bool:
        """Whether that seat has acted, or been asked something else, since."""
        return revision < self._asked_at.get(seat, 0)

    def refusal(self, command: Command) -> str | None:
        revision = None if command.is_talk else command.revision
        if revision is not None and self.has_moved_on(command.seat, revision):
            return MOVED_ON
        return self._campaign.refusal(self._as_of_now(command))

    def submit(self, command: Command, *following: Command) -> None:
        reason = self.refusal(command)
        require(reason is None, reason or "")
        events = self._campaign.submit(self._as_of_now(command), *following)
        self._publish(events, None if command.is_talk else command.seat)

    def _as_of_now(self, command: Command) -> Command:
        return command.model_copy(update={"revision": self._campaign.revision})

    def seat_dealer(self, level: Level, adventure: Adventure[Any, Any] | None) -> None:
        self.run.seat_dealer(level, adventure)
        self._publish(None)

    def ride_on(self) -> None:
        self.run.ride_on()
        self._publish(None)

    def note(self, text: str, seat: SeatId, *, secret: bool) -> None:
        self._campaign.note(text, seat=seat, secret=secret)
        self._autosaver.keep()
        self.noted.emit()

    def announce(self, text: str) -> None:
        self._campaign.announce(text)
        self._autosaver.keep()
        self.noted.emit()

    def project_hands(self, *, shown: bool) -> None:
        if shown != self.projector.open_hands:
            self.projector = Viewer(open_hands=shown)
            self.projector_changed.emit()
            self.announce(
                "The players’ hands are now on the wall."
                if shown
                else "The players’ hands are no longer on the wall."
            )

    def put_on_phones(self, seats: frozenset[SeatId]) -> None:
        moved, self.on_phones = seats ^ self.on_phones, seats
        if moved:
            self.phones_changed.emit(moved)

    def correct(self, entry: int, text: str) -> None:
        self._campaign.correct(entry, text)
        self._autosaver.keep()
        self.noted.emit()

    def _publish(self, events: Sequence[Event] | None, actor: SeatId | None = None) -> None:
        self._autosaver.keep()
        before, self.public_view, self._events = self.public_view, self.view(PUBLIC), events
        for seat in (DEALER, *self.public_view.seats):
            is_same = _question(before, seat) == _question(self.public_view, seat)
            if events is None or seat == actor or not is_same:
                self._asked_at[seat] = self._campaign.revision
        self.changed.emit()
        self.published.emit(self.update_for(PUBLIC))

    # Going back.

    @property
    def undoable(self) -> int:
        return len(self._campaign.history.done)

    @property
    def can_redo(self) -> bool:
        return bool(self._campaign.history.undone)

    def actions_back_to(self, entry: int) -> int | None:
        return self._campaign.history.back_to(entry)

    def actions_back_to_a_decision(self) -> int:
        """To the last thing that a person did, with all that was automated since."""
        return self.run.back_to_a_decision()

    def has_revealed(self, actions: int) -> bool:
        return self._campaign.history.revealed(actions)

    def summary(self, actions: int) -> str:
        """The journal's public words for the action that is so many back."""
        return self._campaign.history.last(actions)[-1].summary

    def undo(self, actions: int, *, say_so: bool, for_good: bool = False) -> None:
        self._campaign.undo(actions, say_so=say_so)
        if for_good:
            self._campaign.history.undone.clear()
        self._publish(None)

    def redo(self, *, everything: bool) -> None:
        self._campaign.redo()
        while everything and self.can_redo:
            self._campaign.redo()
        self._publish(None)

    # The file.

    @property
    def path(self) -> Path:
        return self._autosaver.path

    @property
    def trouble(self) -> str | None:
        """Why the campaign is not being saved."""
        return self._autosaver.trouble

    def settle(self) -> None:
        """Try to save all that is outstanding, so that ``trouble`` is up to the moment."""
        self._autosaver.keep()
        self._autosaver.settle()

    def save_copy(self, path: Path) -> None:
        if path.resolve() != self.path:
            save(self._campaign, path)

    def move_to(self, path: Path) -> None:
        self._autosaver.move_to(path)

    def close(self) -> None:
        self.closing.emit()
        self._autosaver.close()


def _question(table: View[Any], seat: SeatId) -> object:
    """What a seat is being asked."""
    tale = table.story.tale
    return table.challenges_called, table.awaited.get(seat), tale and (tale.scene, tale.step)
