"""Every phone at one table. It knows no transport: it answers taps, and has snapshots to send."""

from collections import defaultdict
from collections.abc import Callable, Iterator
from functools import partial

from psygnal import Signal

from engine.core.audience import SeatId
from engine.core.command import Refused, require
from gui.presenter.coach import Background
from gui.presenter.likenesses import Likeness
from gui.presenter.phones import messages
from gui.presenter.phones.phone import Phone, open_seats
from gui.presenter.phones.requests import Request, Requests
from gui.presenter.phones.seating import Seating, Visitor
from gui.presenter.phones.snapshot import Json, faces, journal_page, pictures, snapshot
from gui.presenter.session import MOVED_ON, Session

BEFORE_THE_WINDOW, _AFTER_THE_WINDOW = 2, -1
"""Priorities among the session’s listeners: phones follow first, and seats are saved last."""
_REMEMBERED_TAPS = 32


class Hub:
    stirred = Signal()
    """There may be snapshots to send."""
    changed = Signal()
    """Seats, connections or questions for the laptop are not as they were."""

    def __init__(
        self,
        session: Session,
        seating: Seating,
        worker_for: Callable[[SeatId], Background],
        *,
        odds: bool = False,
    ) -> None:
        self.session, self.seating = session, seating
        self._worker_for, self._odds = worker_for, odds
        self.requests = Requests(session)
        self.phones: dict[SeatId, Phone] = {}
        self.claims: dict[SeatId, Visitor] = {}
        """Who is asking the laptop for a seat that another phone holds."""
        self._present: set[Visitor] = set()
        self._behind: set[Visitor] = set()
        self._replies: dict[SeatId, dict[str, Json]] = defaultdict(dict)
        seats = open_seats(session.public_view)
        seating.holders = {seat: who for seat, who in seating.holders.items() if seat in seats}
        for seat in seating.holders:
            self._hand_out(seat)
        session.put_on_phones(frozenset(self.phones))
        session.changed.connect(self._follow, priority=BEFORE_THE_WINDOW)
        session.changed.connect(self._keep_if_changed, priority=_AFTER_THE_WINDOW)
        session.noted.connect(self.stir)
        session.handouts.changed.connect(self.stir)
        self.requests.changed.connect(self._announce)
        self.requests.declined.connect(self._pass_on_refusal)

    def close(self) -> None:
        self.session.changed.disconnect(self._follow)
        self.session.changed.disconnect(self._keep_if_changed)
        self.session.noted.disconnect(self.stir)
        self.session.handouts.changed.disconnect(self.stir)
        self.session.put_on_phones(frozenset())

    # Coming and going.

    def arrive(self, visitor: Visitor) -> None:
        self._present.add(visitor)
        self._announce()

    def leave(self, visitor: Visitor) -> None:
        """The link is down. The seat is still theirs."""
        self._present.discard(visitor)
        self._withdraw_claim(visitor)
        self._announce()

    def is_connected(self, seat: SeatId) -> bool:
        return self.seating.holders.get(seat) in self._present

    # What the laptop can do.

    def release(self, seat: SeatId) -> None:
        if seat in self.phones:
            self._take_back(seat)
            self._keep()

    def settle_claim(self, seat: SeatId, *, granted: bool) -> None:
        visitor = self.claims.pop(seat, None)
        if visitor and granted:
            self.seating.holders[seat] = visitor
            self._keep()
        else:
            self._announce()

    @property
    def unheard(self) -> list[Request]:
        """Requests for help that only the laptop can put to the helper."""
        return [request for request in self.requests if not self.is_connected(request.helper)]

    def show_odds(self, wanted: bool) -> None:
        self._odds = wanted
        for phone in self.phones.values():
            phone.coach.show_odds(wanted)

    # What a phone can do.

    def answer(self, visitor: Visitor, tap: messages.Tap) -> Json:
        seat = self.seating.seat_of(visitor)
        replies = self._replies[seat] if seat else {}
        if tap.id in replies:
            return replies[tap.id]
        try:
            reply = self._answer(visitor, seat, tap)
        except Refused as refusal:
            reply = {"refusal": str(refusal)}
        if isinstance(tap.message, messages.Deed):
            replies[tap.id] = reply
            if len(replies) > _REMEMBERED_TAPS:
                del replies[next(iter(replies))]
        return reply

    def face(self, visitor: Visitor, address: str) -> Likeness | None:
        seat = self.seating.seat_of(visitor)
        return faces(self.phones[seat]).get(address) if seat else None

    def picture(self, visitor: Visitor, address: str) -> bytes | None:
        seat = self.seating.seat_of(visitor)
        return pictures(self.phones[seat]).get(address) if seat else None

    def _answer(self, visitor: Visitor, seat: SeatId | None, tap: messages.Tap) -> Json:
        match tap.message:
            case messages.Sit(seat=wanted):
                require(seat in (None, wanted), "Leave the seat that you have first.")
                if seat is None:
                    self._sit(visitor, wanted)
            case messages.Stand():
                self._withdraw_claim(visitor)
                if seat:
                    self.release(seat)
                self._announce()
            case _ if seat is None:
                raise Refused("Choose your character first.")
            case messages.Read(page=page):
                return journal_page(self.phones[seat], page)
            case messages.LiftChip(chip=chip):
                places = dict(self.phones[seat].chip_places(chip))
                require(places, "That chip has nowhere to go just now.")
                return {"places": places}
            case deed:
                is_stale = self.session.has_moved_on(seat, tap.revision)
                is_late = tap.run != self.seating.run or is_stale
                require(not (is_late and isinstance(deed, messages.Move)), MOVED_ON)
                self._touch(seat)
                self.phones[seat].do(deed)
        return {}

    def _sit(self, visitor: Visitor, seat: SeatId) -> None:
        require(seat in open_seats(self.session.public_view), "Nobody has that seat.")
        require(self.claims.get(seat, visitor) == visitor, "Another phone is asking for that seat.")
        self._withdraw_claim(visitor)
        if seat in self.seating.holders:
            self.claims[seat] = visitor
            self._announce()
        else:
            self.seating.holders[seat] = visitor
            self._hand_out(seat)
            self._keep()

    def _hand_out(self, seat: SeatId) -> None:
        phone = Phone(self.session, seat, self.requests, self._worker_for(seat), odds=self._odds)
        phone.seat_session.changed.connect(partial(self._touch, seat), max_args=0)
        self.phones[seat] = phone

    def _withdraw_claim(self, visitor: Visitor) -> None:
        self.claims = {seat: who for seat, who in self.claims.items() if who != visitor}

    def _pass_on_refusal(self, request: Request) -> None:
        if phone := self.phones.get(request.asker):
            phone.notice = f"{phone.view.names[request.helper]} is not helping this time."
            self._touch(request.asker)

    # What they are sent.

    def snapshots(self) -> Iterator[tuple[Visitor, Json]]:
        """One for each connected phone that is behind, however often it has been stirred."""
        behind, self._behind = self._behind & self._present, set()
        for visitor in behind:
            seat = self.seating.seat_of(visitor)
            shown = snapshot(self.phones[seat]) if seat else self._lobby(visitor)
            yield visitor, shown | {"run": self.seating.run}
        for seat, phone in self.phones.items():
            if self.seating.holders[seat] in behind:
                phone.rested.emit()

    def stir(self) -> None:
        self._behind |= self._present
        self.stirred.emit()

    def _lobby(self, visitor: Visitor) -> Json:
        table = self.session.public_view
        seats = [
            {
                "seat": seat,
                "name": table.names[seat],
                "isHeld": seat in self.seating.holders,
                "isAsked": self.claims.get(seat) == visitor,
            }
            for seat in open_seats(table)
        ]
        return {"screen": "lobby", "revision": 0, "title": self.session.name, "seats": seats}

    def _follow(self) -> None:
        for seat in self.phones.keys() - open_seats(self.session.public_view):
            self._take_back(seat)
        for phone in self.phones.values():
            phone.follow()
        self.requests.follow()
        self.stir()

    def _take_back(self, seat: SeatId) -> None:
        self.claims.pop(seat, None)
        self.phones.pop(seat).coach.worker.forget()
        del self.seating.holders[seat]

    def _keep_if_changed(self) -> None:
        if self.phones.keys() != self.session.on_phones:
            self._keep()

    def _touch(self, seat: SeatId) -> None:
        if holder := self.seating.holders.get(seat):
            self._behind.add(holder)
            self.stirred.emit()

    def _keep(self) -> None:
        self.seating.keep(self.session.path)
        self.session.put_on_phones(frozenset(self.phones))
        self._announce()

    def _announce(self) -> None:
        self.stir()
        self.changed.emit()
