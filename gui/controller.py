"""The one holder of the campaign. It knows whose cards are up, and hands out only views."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from PySide6.QtCore import QObject, QTimer, Signal

from engine.audience import DEALER, SeatId
from engine.command import Command, Refused
from engine.events import Event
from engine.storage.campaigns import save
from engine.storage.keeper import Keeper
from engine.story.adventures import Adventure
from engine.story.journal import Journal
from engine.story.pictures import Pictures
from engine.story.recap import last_time
from engine.story.settings import Setting
from engine.views import View, redact
from gui.preferences import preferences

_TYPING_MS = 1000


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
    prepared = Signal()
    """The Dealer has changed the adventure."""
    preparation_kept = Signal()
    noted = Signal()
    """The journal has a new note or correction, and the table is as it was."""
    refused = Signal(str)
    say_so_needed = Signal(int)
    """Taking back that many actions would undo a reveal."""

    def __init__(self, keeper: Keeper) -> None:
        super().__init__()
        self._keeper = keeper
        self._campaign = keeper.campaign
        self.rules = self._campaign.rules
        self.holder: SeatId | None = None
        """Whose cards are up."""
        self.focus: SeatId = DEALER
        """Whose hand lies at the front of the table, face up or down."""
        self.view = self._campaign.view()
        self._hand_over(next(iter(self.view.seats)))
        preferences().changed.connect(self.put_down)
        self._keeping = QTimer(self, singleShot=True, interval=_TYPING_MS)
        self._keeping.timeout.connect(self._keep_preparation)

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

    def refusal(self, command: Command) -> str | None:
        return self._campaign.refusal(command)

    def submit(self, command: Command, *following: Command) -> bool:
        """Carry out a command that answers what is on show, or say why not."""
        if command.revision is None:
            command = command.model_copy(update={"revision": self.view.revision})
        holder, held, covered, public = self.holder, self.view, self._see(None), self.public_view
        try:
            events = self._campaign.submit(command, *following)
        except Refused as refusal:
            self.refused.emit(str(refusal))
            return False
        self._keeper.keep()
        self._hand_over(self.focus, keep=holder, busy=holder in held.awaited)
        before = held if self.holder == holder else covered
        self.updated.emit(Update(self.view, before, redact(events, before.viewer)))
        self.published.emit(Update(self.public_view, public, redact(events, public.viewer)))
        return True

    def undo(self, actions: int = 1, *, say_so: bool = False) -> None:
        history = self._campaign.history
        if not 1 <= actions <= len(history.done):
            self.refused.emit("There is nothing to undo.")
        elif history.revealed(actions) and not say_so:
            self.say_so_needed.emit(actions)
        else:
            self._campaign.undo(actions, say_so=say_so)
            self._jump()

    def redo(self) -> None:
        try:
            self._campaign.redo()
        except Refused as refusal:
            self.refused.emit(str(refusal))
        else:
            self._jump()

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
        preferences().changed.disconnect(self.put_down)
        self._keeper.close()

    def _jump(self) -> None:
        self._keeper.keep()
        self._hand_over(self.focus)
        self.updated.emit(Update(self.view))
        self.published.emit(Update(self.public_view))

    # Preparation.

    @property
    def adventure(self) -> Adventure[Any, Any]:
        """Show its scenes only while the Dealer is the holder."""
        return self._campaign.adventure or self.rules.adventure(
            game=self.rules.name, name=self.setting.name
        )

    @property
    def pictures(self) -> Pictures:
        return self._campaign.pictures

    def prepare(self, adventure: Adventure[Any, Any]) -> None:
        """This follows every keystroke, so the disk is left to catch up."""
        self._campaign.adventure = adventure
        if not self._keeping.isActive():
            self._keeping.start()
        self.prepared.emit()

    def _keep_preparation(self) -> None:
        self._keeper.keep()
        self.preparation_kept.emit()

    # The journal.

    @property
    def can_redo(self) -> bool:
        return bool(self._campaign.history.undone)

    def actions_back_to(self, entry: int) -> int | None:
        return self._campaign.history.back_to(entry)

    def last_time(self) -> tuple[str, ...]:
        reminder = last_time(self._campaign)
        return reminder.lines if reminder else ()

    def note(self, text: str, *, secret: bool = False) -> bool:
        """In the name of whoever has picked up their cards. A secret is the Dealer's."""
        seat = self.holder if self.holder and self.can_put_down and not secret else DEALER
        return self._write(lambda: self._campaign.note(text, seat=seat, secret=secret))

    def correct(self, entry: int, text: str) -> bool:
        return self._write(lambda: self._campaign.correct(entry, text))

    def _write(self, write: Callable[[], object]) -> bool:
        try:
            write()
        except Refused as refusal:
            self.refused.emit(str(refusal))
            return False
        self._keeper.keep()
        self.noted.emit()
        return True

    # Passing the laptop.

    @property
    def can_put_down(self) -> bool:
        return self.holder is not None and not self._is_open(self.holder)

    def turn_to(self, seat: SeatId) -> None:
        """Bring a seat's hand to the front, still face down."""
        self._show(seat, seat if self._is_open(seat) else None)

    def pick_up(self, seat: SeatId) -> None:
        self._show(seat, seat)

    def put_down(self) -> None:
        self._hand_over(self.focus)
        self.updated.emit(Update(self.view))

    def _show(self, focus: SeatId, holder: SeatId | None) -> None:
        self.focus, self.holder, self.view = focus, holder, self._see(holder)
        self.updated.emit(Update(self.view))

    def _hand_over(self, otherwise: SeatId, keep: SeatId | None = None, busy: bool = False) -> None:
        """Turn to whoever is awaited. Cards stay up only while their holder still needs them."""
        table = self.public_view
        wait = table.awaited.get(keep) if keep else None
        is_preparing = keep == DEALER and not busy and not table.awaited
        if keep and (is_preparing or (wait and wait.private)):
            self.focus, self.holder = keep, keep
        else:
            seated = otherwise if otherwise in (*table.seats, DEALER) else DEALER
            self.focus = next(iter(table.awaited), seated)
            self.holder = self.focus if self._is_open(self.focus) else None
        self.view = self._see(self.holder)

    def _is_open(self, seat: SeatId) -> bool:
        return preferences().now.open_hands and seat != DEALER

    def _see(self, seat: SeatId | None) -> View[Any]:
        return self._campaign.view(seat, open_hands=preferences().now.open_hands)
