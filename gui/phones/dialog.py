"""The code to scan, and who has a phone. It never blocks the table."""

from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtGui import QPixmap
from PySide6.QtWidgets import QGridLayout, QLabel, QWidget

from engine.core.audience import SeatId
from gui.controls.dialog import Dialog
from gui.controls.pickers import Dropdown
from gui.controls.widgets import STRETCH, Button, boxed, captioned, column, empty, label, row
from gui.phones.control import Control
from gui.phones.host import Host
from gui.phones.poster import qr_code, short

_ABOUT = (
    "Each player can hold their cards on their own phone. It needs no app and no internet, only"
    " the same Wi-Fi as this computer. Anyone without a phone plays here as usual."
)
_FIREWALL = (
    "Your system may now ask whether Jokers In can accept connections. Allow it: Windows"
    " remembers Cancel as a refusal, and does not ask again."
)
_OPEN = "The link is not encrypted, so use a network that you trust."
CHECKLIST = (
    "No phone has got through yet.\n"
    "•  Is the phone on the same Wi-Fi, with any VPN off?\n"
    "•  Is the right network chosen here?\n"
    "•  Does this computer’s firewall allow Jokers In?\n"
    "•  Guest and hotel Wi-Fi keeps devices apart. Turn on one phone’s hotspot, and join"
    " this computer and the other phones to that."
)
_CODE_PIXELS = 264


class PhonesDialog(Dialog):
    def __init__(self, window: QWidget, control: Control) -> None:
        super().__init__(window, "Hands on phones")
        self._control = control
        self._listed: object = None
        self.trouble = label(role="refusal")
        self.code, self.address = QLabel(), label(role="heading", wrap=False)
        self.code.setAccessibleName("The QR code of the address")
        self.address.setTextInteractionFlags(Qt.TextInteractionFlag.TextSelectableByMouse)
        for part in (self.code, self.address):
            part.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self.network = Dropdown[str]("Network")
        self.network.changed.connect(self._move)
        self.checklist, self._seats = label(CHECKLIST), QGridLayout()
        self._seats.setColumnStretch(0, 1)
        self._seats.setHorizontalSpacing(12)
        heading = label("Scan the code, and tap your character", "heading")
        right = column(heading, self.checklist, self._seats, STRETCH, spacing=10)
        left = column(self.code, self.address, captioned("Network", self.network), STRETCH)
        self._on = boxed(halves := row(left, right, spacing=22))
        halves.setStretch(1, 1)
        self._off = boxed(column(label(_ABOUT), label(_FIREWALL), spacing=12))
        self.start = Button("Turn on", control.turn_on, "primary")
        self.stop = Button("Turn off", self._turn_off)
        self.finish = Button("Done", self.accept)
        foot = row(label(_OPEN, "muted"), self.stop, self.finish, self.start)
        foot.setStretch(0, 1)
        self.lay_out(self.trouble, self._off, self._on, STRETCH, foot=foot, width=660)
        control.changed.connect(self._follow)
        control.laptop.rested.connect(self._follow)
        self._follow()

    def _follow(self) -> None:
        control, host = self._control, self._control.host
        was_on = not self._on.isHidden()
        self.trouble.setText(control.trouble)
        self.trouble.setVisible(bool(control.trouble))
        self.checklist.setVisible(control.is_unreached)
        for part, when_on in (
            (self._on, True),
            (self.stop, True),
            (self._off, False),
            (self.start, False),
        ):
            part.setVisible(when_on == bool(host))
        self.finish.setText("Done" if host else "Not now")
        if host:
            self._show_address(host)
            self._list_seats(host)
        if host and not was_on:
            self.fit()

    def _show_address(self, host: Host) -> None:
        own, ratio = host.seating.host, self.devicePixelRatioF()
        named = {each.address: f"{each.name}, {each.address}" for each in self._control.networks}
        self.network.offer(named | {own: named.get(own, own)})
        self.network.choose(own)
        if self.address.text() != short(host.address):
            self.address.setText(short(host.address))
            code = QPixmap.fromImage(qr_code(host.address, round(_CODE_PIXELS * ratio)))
            code.setDevicePixelRatio(ratio)
            self.code.setPixmap(code)

    def _list_seats(self, host: Host) -> None:
        names = self._control.laptop.view.names
        rows = [(seat, names[seat], _standing(host, seat)) for seat in self._control.seats]
        if (host, rows) == self._listed:
            return
        self._listed = host, rows
        empty(self._seats)
        for number, (seat, name, standing) in enumerate(rows):
            release = Button("Release", partial(host.hub.release, seat))
            release.setAccessibleName(f"Release {name}")
            release.setEnabled(seat in host.hub.phones)
            role = "" if host.hub.is_connected(seat) else "muted"
            for place, part in enumerate((label(name), label(standing, role, wrap=False), release)):
                self._seats.addWidget(part, number, place)

    def _move(self) -> None:
        host, chosen = self._control.host, self.network.value
        if host and chosen and chosen != host.seating.host:
            self._control.turn_on(chosen)

    def _turn_off(self) -> None:
        self._control.turn_off()
        self.accept()


def _standing(host: Host, seat: SeatId) -> str:
    if seat not in host.hub.phones:
        return "At the laptop"
    return "Connected" if host.hub.is_connected(seat) else "Asleep or away"
