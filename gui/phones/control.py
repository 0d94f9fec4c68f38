"""The laptop’s side of hands on phones: turning them on and off, and the questions they raise."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QObject, QTimer, Signal
from PySide6.QtWidgets import QWidget

from engine.core.audience import SeatId
from engine.core.command import Refused
from gui.controls.banner import Banner
from gui.phones import addresses
from gui.phones.host import CannotListen, Host
from gui.presenter.hot_seat import HotSeat
from gui.presenter.phones.phone import open_seats
from gui.presenter.phones.seating import Seating

NO_NETWORK = (
    "This computer is on no network. Join the players’ Wi-Fi or one phone’s hotspot, which needs"
    " no internet, and try again."
)
MOVED = "This computer has left the network that the phones were on."

_WATCH_MS = 5000
_LONELY_MS = 30_000


class Control(QObject):
    changed = Signal()
    dialog_wanted = Signal()

    def __init__(self, laptop: HotSeat, banner: Banner, parent: QWidget) -> None:
        super().__init__(parent)
        self.laptop, self._banner = laptop, banner
        self.host: Host | None = None
        self.trouble = ""
        self.networks = addresses.interfaces()
        self._question: object = None
        self.watch = QTimer(self, interval=_WATCH_MS)
        self.watch.timeout.connect(self._look_at_networks)
        self.patience = QTimer(self, singleShot=True, interval=_LONELY_MS)
        self.patience.timeout.connect(self.changed)

    def turn_on(self, address: str = "", port: int | None = None) -> None:
        """With no address, at the likeliest. If it cannot, ``trouble`` says why."""
        self.turn_off(forget=False)
        self.networks = addresses.interfaces()
        try:
            self.host = Host(self.laptop.session, address or self._likeliest(), port, self)
        except CannotListen as error:
            self.trouble = str(error)
        else:
            self.host.changed.connect(self._follow)
            self.watch.start()
            self.patience.start()
        self._follow()

    def turn_off(self, *, forget: bool = True) -> None:
        host, self.host, self.trouble = self.host, None, ""
        if host:
            host.close(forget=forget)
            self.watch.stop()
            self.patience.stop()
            self._follow()

    @property
    def is_unreached(self) -> bool:
        """Whether nothing at all has come, for long enough that something must be in the way."""
        return self.host is not None and not self.host.was_visited and not self.patience.isActive()

    @property
    def seats(self) -> list[SeatId]:
        return open_seats(self.laptop.session.public_view)

    @property
    def phoneless(self) -> list[SeatId]:
        return [seat for seat in self.seats if not (self.host and seat in self.host.hub.phones)]

    def _likeliest(self) -> str:
        """The one that the phones know, if this computer still has it."""
        if not self.networks:
            raise CannotListen(NO_NETWORK)
        last = Seating.of(self.laptop.session.path).host
        return (
            last if last in [each.address for each in self.networks] else self.networks[0].address
        )

    def _look_at_networks(self) -> None:
        was, self.networks = self.networks, addresses.interfaces()
        if self.host is None or was == self.networks:
            return
        own = self.host.seating.host
        if any(each.address == own for each in self.networks):
            self.trouble = ""
        elif any(each.address == own for each in was):
            self.trouble = MOVED
        self._follow()

    def _follow(self) -> None:
        self._ask()
        self.changed.emit()

    def _ask(self) -> None:
        """One question at a time, and none laid afresh under a pointer."""
        hub = self.host.hub if self.host else None
        claim = next(iter(hub.claims.items()), None) if hub else None
        request = next(iter(hub.unheard), None) if hub else None
        question = claim or request or self.trouble
        if question == self._question:
            return
        self._question = question
        if hub and claim:
            name, settle = self.laptop.view.names[claim[0]], partial(hub.settle_claim, claim[0])
            self._banner.say(
                f"Another phone is asking for the seat of {name}.",
                {
                    "Hand it over": partial(self._answer, partial(settle, granted=True)),
                    "Refuse": partial(self._answer, partial(settle, granted=False)),
                },
            )
        elif hub and request:
            answer = partial(hub.requests.answer, request.helper, request.question)
            self._banner.say(
                request.question,
                {
                    "Help": partial(self._answer, partial(answer, agrees=True)),
                    "Not this time": partial(self._answer, partial(answer, agrees=False)),
                },
            )
        elif self.trouble:
            self._banner.say(self.trouble, {"Phones…": self.dialog_wanted.emit, "Close": None})
        else:
            self._banner.hide()

    def _answer(self, answer: Callable[[], None]) -> None:
        self._question = None  # The banner has gone, so even the same question is a new one.
        try:
            answer()
        except Refused as refusal:
            self.laptop.refused.emit(str(refusal))
