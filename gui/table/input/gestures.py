"""What it means to tap a thing on the felt or drop it on another, by key or by pointer."""

from collections.abc import Iterable

from PySide6.QtCore import QObject, Signal

from engine.core import zones
from engine.core.audience import SeatId
from engine.core.chips import BANK, POT
from gui.presenter.felt import ASIDE
from gui.presenter.hot_seat import HotSeat
from gui.presenter.seat_session import SeatSession
from gui.table.hit_targets import HitTarget, Kind
from gui.table.scene import TableScene


class Gestures(QObject):
    discards_wanted = Signal(str)
    rule_wanted = Signal(str)

    def __init__(self, seat_session: SeatSession, laptop: HotSeat, scene: TableScene) -> None:
        super().__init__(scene)
        self._seat_session, self._scene, self._laptop = seat_session, scene, laptop
        self.lifted: HitTarget | None = None
        """The chip or card that is on its way somewhere."""
        self._laptop.updated.connect(self._forget)

    def tap(self, hit: HitTarget | None) -> None:
        self.reach_for(hit)
        if self.lifted:
            self.drop([self._place_of(hit)] if hit else [])
        elif hit and hit.kind is Kind.CLAIM:
            self._seat_session.take((hit.key,))
        elif hit and hit.kind is Kind.CARD and self.can_lift(hit):
            self._tap_card(hit)
        elif hit and hit.kind is Kind.OPTION:
            self._seat_session.choose(hit.key)
        elif hit and self._place_of(hit) in self._seat_session.pickable:
            self._seat_session.pick(self._place_of(hit))
        elif hit and self.can_lift(hit):
            self.lift(hit)
            if not self._seat_session.inviting:
                self.let_go()
                self._laptop.refused.emit("That chip has nowhere to go just now.")
        elif hit:
            self._tap_other(hit)

    def other_hand(self, hit: HitTarget) -> SeatId | None:
        """Whose it is, if this is a card in an open hand that is not the one in play."""
        is_held = hit.kind is Kind.CARD and zones.is_hand(hit.key)
        owner = zones.owner_of(hit.key)
        return owner if is_held and owner != self._laptop.holder else None

    def reach_for(self, hit: HitTarget | None) -> None:
        """Touching a card in an open hand turns to its owner, unless they are being aimed at."""
        owner = self.other_hand(hit) if hit and not self.lifted else None
        if owner and owner not in self._seat_session.pickable:
            self._laptop.turn_to(owner)

    def _place_of(self, hit: HitTarget) -> str:
        """An open hand fills its owner's plate, and so stands for it."""
        return self.other_hand(hit) or hit.key

    def can_lift(self, hit: HitTarget) -> bool:
        view, staging = self._laptop.view, self._seat_session.felt.staging
        if hit.chip:
            is_held = hit.key in view.seats and view.chips(hit.key, hit.chip) > 0
            return is_held or hit.key == BANK
        if hit.kind is not Kind.CARD or view.seat is None:
            return False
        if staging and hit.key == staging.target:
            return hit.place >= len(view.cards(staging.target))
        return hit.key in (zones.hand(view.seat), staging and staging.source)

    def lift(self, hit: HitTarget) -> None:
        self.lifted = hit
        self._seat_session.invite(frozenset(self._destinations(hit)))

    def let_go(self) -> None:
        self.lifted = None
        self._seat_session.invite(frozenset())

    def drop(self, places: Iterable[str]) -> None:
        """Put the lifted chip on the first of these places that has a use for one."""
        lifted = self.lifted
        self.let_go()
        if lifted and lifted.chip:
            moves = (
                self._seat_session.chip_move(lifted.chip, lifted.key, place) for place in places
            )
            if command := next(filter(None, moves), None):
                self._laptop.submit(command)

    def drop_card(self, *, on_felt: bool, pick: str | None, place_in_hand: int | None) -> None:
        lifted, staging, seat_session = (
            self.lifted,
            self._seat_session.felt.staging,
            self._seat_session,
        )
        self.let_go()
        if lifted is None or lifted.card is None:
            return
        is_in_hand = zones.is_hand(lifted.key)
        if staging and lifted.key == staging.target:
            if pick in seat_session.pickable:
                seat_session.pick(pick)
            elif not on_felt:
                seat_session.unstage(lifted.card)
        elif is_in_hand and place_in_hand is not None:
            seat_session.move_in_hand(lifted.card, place_in_hand)
        elif is_in_hand and on_felt:
            self._stage(lifted, pick)
        elif staging and not is_in_hand and (place_in_hand is not None or pick == staging.target):
            self._stage(lifted, None)
        seat_session.show()

    def _tap_card(self, hit: HitTarget) -> None:
        staging = self._seat_session.felt.staging
        if staging and hit.card and hit.key == staging.target:
            self._seat_session.unstage(hit.card)
        else:
            self._stage(hit, None)

    def _stage(self, hit: HitTarget, pick: str | None) -> None:
        staging = self._seat_session.felt.staging
        if staging and hit.key != staging.source:
            self._laptop.refused.emit("First choose among those on the table.")
        elif hit.card:
            self._seat_session.stage(hit.card, pick)

    def _tap_other(self, hit: HitTarget) -> None:
        result = self._laptop.view.result
        if hit.kind is Kind.HAND:
            self._laptop.pick_up(hit.key)
        elif hit.kind in (Kind.SEAT, Kind.CHIPS) and hit.key in self._scene.layout.plates:
            if hit.key != self._laptop.focus:
                self._laptop.turn_to(hit.key)
        elif zones.kind_of(hit.key) == zones.DISCARDS:
            self.discards_wanted.emit(hit.key)
        elif hit.kind is Kind.VERDICT and result and result.rule:
            self.rule_wanted.emit(result.rule)

    def _destinations(self, lifted: HitTarget) -> Iterable[str]:
        staging = self._seat_session.felt.staging
        if lifted.chip is None:
            if staging and lifted.key == staging.source:
                yield from (staging.target, *self._seat_session.pickable)
                if staging.target == ASIDE and zones.is_hand(staging.source):
                    yield zones.DISCARDS
            return
        places = {hit.key for hit in self._scene.hit_targets} | {POT}
        for place in places:
            command = self._seat_session.chip_move(lifted.chip, lifted.key, place)
            if command and self._laptop.refusal(command) is None:
                yield place

    def _forget(self) -> None:
        self.lifted = None
