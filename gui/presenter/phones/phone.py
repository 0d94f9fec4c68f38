"""One player’s phone: a device with one seat, whose cards are always up."""

from collections.abc import Iterator
from typing import Any, assert_never

from engine.commands import Narrate
from engine.core import zones
from engine.core.audience import SeatId, Viewer
from engine.core.cards import Card
from engine.core.chips import POT, Chip
from engine.core.command import Command, Refused, require
from engine.core.views import View
from engine.text.prose import savable
from engine.text.wrapping import run_on
from gui.presenter.actions import NOT_ON_OFFER, Action
from gui.presenter.coach import Background, Coach
from gui.presenter.device import Device
from gui.presenter.invitation import Invitation
from gui.presenter.phones import messages
from gui.presenter.phones.requests import Requests
from gui.presenter.seat_session import SeatSession
from gui.presenter.session import Session, Update
from gui.presenter.table_model import without


def open_seats(table: View[Any]) -> list[SeatId]:
    """Those that a phone may hold: the players’, less the automated ones."""
    tale = table.story.tale
    return [seat for seat in table.seats if not (tale and seat in tale.bots)]


class Phone(Device):
    def __init__(
        self, session: Session, seat: SeatId, requests: Requests, worker: Background, *, odds: bool
    ) -> None:
        super().__init__(session)
        self.focus, self.requests = seat, requests
        self.view = session.view(Viewer(seat))
        self.notice = ""
        """Something that happened to this player alone. It goes at their next tap."""
        self._refusal = ""
        self.seat_session = SeatSession(self)
        self.coach = self.seat_session.adviser = Coach(self.seat_session, worker, odds=odds)
        self.refused.connect(self._note_refusal)

    def follow(self) -> None:
        before, self.view = self.view, self.session.view(self.view.viewer)
        if before.awaited.get(self.focus) != self.view.awaited.get(self.focus):
            self.notice = ""
        was_waiting = self.seat_session.waiting
        self.updated.emit(Update(self.view))
        if (cards := self.seat_session.waiting) and not was_waiting:
            actor, labels = self.session.actor, self.view.deck.labels(cards)
            is_player = actor in self.view.seats and actor != self.focus
            first = f"{self.view.short_name(actor)} goes first. " if actor and is_player else ""
            self.notice = f"{first}Your {labels} will come forward again."

    def may_give(self, command: Command) -> bool:
        return command.seat == self.focus or command.on_request

    def take(self, action: Action) -> None:
        """What another person would have to do is only asked of them."""
        commands = tuple(filter(None, (action.command, *action.following)))
        others = set(open_seats(self.view)) - {self.focus}
        helper = next((each.seat for each in commands if each.seat in others), None)
        if helper and all(map(self.may_give, commands)) and not self.why_not(action):
            self.requests.ask(self.focus, helper, commands, action.label)
        else:
            super().take(action)

    # What the seat is offered, besides its actions.

    @property
    def owed_tale(self) -> Invitation | None:
        tales = self.seat_session.game.tales(self.view)
        return next((tale for tale in tales if tale.player == self.focus), None)

    @property
    def purchases(self) -> list[Invitation]:
        return list(self.seat_session.game.purchases(self.view, self.focus))

    def chip_places(self, chip: Chip) -> Iterator[tuple[str, str]]:
        """Where one of the seat’s chips may go now, each with its name."""
        places = {seat: f"To {self.view.names[seat]}" for seat in self.view.seats} | {
            POT: "To the pot",
            zones.DECK: "To the deck",
            zones.play(self.focus): f"To your {self.view.deck.noun}s",
        }
        seen = list[Command]()
        for place, name in places.items():
            command = self.seat_session.chip_move(chip, self.focus, place)
            if command and command not in seen and not self.refusal(command):
                seen.append(command)
                yield place, name

    # Doing.

    def do(self, message: messages.Deed) -> None:
        """Raises ``Refused``. Nothing that a phone says is taken on trust."""
        self._refusal = self.notice = ""
        self._do(message)
        require(not self._refusal, self._refusal)

    def _do(self, message: messages.Deed) -> None:
        seat_session = self.seat_session
        match message:
            case messages.Stage(card=card, pick=pick):
                self._stage(card, pick)
            case messages.Unstage(card=card):
                seat_session.unstage(card)
            case messages.Arrange(card=card, place=place):
                require(card in self.view.hand, NOT_ON_OFFER)
                seat_session.move_in_hand(card, place)
            case messages.Pick(key=key):
                self._pick(key)
            case messages.Take(action=action):
                seat_session.take(action)
            case messages.MoveChip(chip=chip, place=place):
                self._move_chip(chip, place)
            case messages.Answer(request=question, agrees=agrees):
                self.requests.answer(self.focus, question, agrees=agrees)
            case messages.Say():
                self._say(message)
            case messages.Buy(offer=words, text=text):
                offer = next((each for each in self.purchases if each.words == words), None)
                if offer is None:
                    raise Refused(NOT_ON_OFFER)
                self.submit(offer.tell(self.focus, " ".join(text.split())))
            case _:
                assert_never(message)

    def _stage(self, card: Card, pick: str | None) -> None:
        seat_session = self.seat_session
        if staging := seat_session.felt.staging:
            is_spare = card in without(self.view.faces(staging.source), seat_session.draft.cards)
            is_from_hand = staging.source == zones.hand(self.focus)
            why_not = NOT_ON_OFFER if is_from_hand else "First choose among those on the table."
            require(is_spare, why_not)
        seat_session.stage(card, pick)

    def _pick(self, key: str) -> None:
        seat_session = self.seat_session
        if any(option.key == key for option in seat_session.felt.options):
            seat_session.choose(key)
        else:
            require(key in seat_session.pickable, NOT_ON_OFFER)
            seat_session.pick(key)

    def _move_chip(self, chip: Chip, place: str) -> None:
        is_held = chip in self.view.chip_limits
        command = self.seat_session.chip_move(chip, self.focus, place) if is_held else None
        if command is None:
            raise Refused("That chip has no use there.")
        self.submit(command)

    def _say(self, message: messages.Say) -> None:
        seat, text, owed = self.focus, savable(run_on(message.text)), self.owed_tale
        if message.way == "note":
            self.session.note(text, seat, secret=False)
        elif owed and message.way == "tale":
            self.submit(owed.tell(seat, text))
        else:
            self.submit(Narrate(seat=seat, text=text, boast=message.way == "boast"))

    def _note_refusal(self, reason: str) -> None:
        self._refusal = reason
