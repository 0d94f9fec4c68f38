"""The Phones menu. Until it is used, nothing else of phones is loaded and nothing listens."""

import sys
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import QTimer, Signal
from PySide6.QtWidgets import QMenu, QWidget

from engine.storage.paths import phones_of
from engine.text.prose import listed
from gui.controls.banner import Banner
from gui.preferences import preferences

if TYPE_CHECKING:
    from gui.phones.control import Control
    from gui.phones.dialog import PhonesDialog
    from gui.presenter.hot_seat import HotSeat

Address = tuple[str, int | None]
"""A host and a port. Either may be left for the program to choose."""

_EXPLAINED = "phones/explained"


class Phones(QMenu):
    posted = Signal(object)
    """A picture for the wall, or None to take it down."""

    def __init__(self, window: QWidget, news: Banner, wanted: Address | None) -> None:
        super().__init__(window)
        self._window, self._news, self._wanted = window, news, wanted
        self.banner = Banner()
        self.control: Control | None = None
        self.dialog: PhonesDialog | None = None
        self._laptop: HotSeat | None = None
        self._poster: tuple[str, str] | None = None
        self._phoneless: set[str] = set()
        self._open = self.addAction("&Hands on phones…")
        self._open.setShortcut("Ctrl+Shift+P")
        self._open.triggered.connect(self._offer)
        self._off = self.addAction("Turn &off")
        self._off.triggered.connect(lambda: self.controls().turn_off())
        self._follow()

    def follow(self, laptop: "HotSeat | None") -> None:
        """Phones belong to one campaign, and go off when it is closed."""
        if self.dialog:
            self.dialog.reject()
        if self.control:
            self.control.turn_off(forget=False)
            self.control.deleteLater()
        self.control, self._laptop = None, laptop
        self.banner.hide()
        self._follow()
        if laptop:  # Once the window is up, for the dialog to stand over it.
            QTimer.singleShot(0, self, self._start)

    def _start(self) -> None:
        """At the address from the command line, or else again if the program was cut off."""
        if self._laptop and self._wanted:
            wanted, self._wanted = self._wanted, None
            self._start_at(*wanted)
        elif self._laptop and not self.control and phones_of(self._laptop.session.path).exists():
            self._resume(self._laptop.session.path)

    def _resume(self, campaign: Path) -> None:
        from gui.presenter.phones.seating import Seating

        if (seating := Seating.of(campaign)).is_on:
            seating.is_on = False  # Should it fail, it is not tried at every opening.
            seating.keep(campaign)
            self.controls().turn_on(seating.host)

    def _start_at(self, address: str, port: int | None) -> None:
        control = self.controls()
        control.turn_on(address, port)
        if control.host is None:
            print("jokers-in:", control.trouble, file=sys.stderr, flush=True)
            return
        print(control.host.address, flush=True)
        if control.phoneless:
            self._show_dialog()

    def controls(self) -> "Control":
        from gui.phones.control import Control

        if self.control is None:
            assert self._laptop, "The menu is enabled only at a table."
            self.control = Control(self._laptop, self.banner, self._window)
            self.control.changed.connect(self._follow)
            self.control.dialog_wanted.connect(self._show_dialog)
            self._laptop.rested.connect(self._post)
        return self.control

    def _offer(self) -> None:
        """The first time, the firewall’s question is explained before it is provoked."""
        control = self.controls()
        if control.host is None and preferences().store.value(_EXPLAINED, False, bool):
            control.turn_on()
        self._show_dialog()

    def _show_dialog(self) -> None:
        from gui.phones.dialog import PhonesDialog

        if self.dialog is None:
            self.dialog = PhonesDialog(self._window, self.controls())
            self.dialog.start.clicked.connect(self._note_explained)
            self.dialog.finished.connect(self._forget_dialog)
        self.dialog.show()
        self.dialog.raise_()
        self._post()

    def _note_explained(self) -> None:
        preferences().store.setValue(_EXPLAINED, True)

    def _forget_dialog(self) -> None:
        self.dialog = None
        self._post()

    def _follow(self) -> None:
        control, host = self.control, self.control and self.control.host
        self._open.setEnabled(self._laptop is not None)
        self._off.setEnabled(host is not None)
        was, self._phoneless = self._phoneless, set(control.phoneless if control and host else ())
        if control and host:
            connected = sum(map(host.hub.is_connected, control.seats))
            self.setTitle(f"Ph&ones ({connected} of {len(control.seats)})")
            if joined := was & host.hub.phones.keys():
                self._welcome(control, joined)
        else:
            self.setTitle("Ph&ones")
        self._post()

    def _welcome(self, control: "Control", joined: set[str]) -> None:
        """No hand is picked up without the laptop’s saying so."""
        if self.dialog is None:
            names = listed(control.laptop.view.names[seat] for seat in sorted(joined))
            self._news.say(f"Now on a phone: {names}.", {"Close": None})
        elif not control.phoneless:
            self.dialog.accept()

    def _post(self) -> None:
        """The wall shows the code while the laptop does, but never over a challenge."""
        control, wanted = self.control, None
        if control and control.host and self.dialog and not control.laptop.view.in_challenge:
            view = control.laptop.view
            names = listed(map(view.short_name, control.phoneless))
            wanted = control.host.address, f"Still to join: {names}" if names else ""
        if wanted != self._poster:
            from gui.phones.poster import poster

            self._poster = wanted
            self.posted.emit(wanted and poster(*wanted))
