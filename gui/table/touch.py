"""What it means to tap a thing on the felt or drop it on another, by key or by pointer."""

from collections.abc import Iterable

from PySide6.QtCore import QObject, Signal

from engine import zones
from engine.chips import BANK, POT
from gui.table.handles import Grip, Handle
from gui.table.scene import TableScene
from gui.table.sitting import Sitting
from gui.table.spread import ASIDE


class Touch(QObject):
    discards_wanted = Signal(str)
    rule_wanted = Signal(str)

    def __init__(self, sitting: Sitting, scene: TableScene) -> None:
        super().__init__(scene)
        self._sitting, self._scene, self._table = sitting, scene, sitting.controller
        self.lifted: Handle | None = None
        """The chip or card that is on its way somewhere."""
        self._table.updated.connect(self._forget)

    def tap(self, handle: Handle | None) -> None:
        if self.lifted:
            self.drop([handle.key] if handle else [])
        elif handle and handle.grip is Grip.CARD and self.can_lift(handle):
            self._tap_card(handle)
        elif handle and handle.grip is Grip.OPTION:
            self._sitting.choose(handle.key)
        elif handle and handle.key in self._sitting.pickable:
            self._sitting.pick(handle.key)
        elif handle and self.can_lift(handle):
            self.lift(handle)
            if not self._sitting.inviting:
                self.let_go()
                self._table.refused.emit("That chip has nowhere to go just now.")
        elif handle:
            self._tap_furniture(handle)

    def can_lift(self, handle: Handle) -> bool:
        view, staging = self._table.view, self._sitting.spread.staging
        if handle.chip:
            is_held = handle.key in view.seats and view.chips(handle.key, handle.chip) > 0
            return is_held or handle.key == BANK
        if handle.grip is not Grip.CARD or view.seat is None:
            return False
        if staging and handle.key == staging.target:
            return handle.place >= len(view.cards(staging.target))
        return handle.key in (zones.hand(view.seat), staging and staging.source)

    def lift(self, handle: Handle) -> None:
        self.lifted = handle
        self._sitting.invite(frozenset(self._destinations(handle)))

    def let_go(self) -> None:
        self.lifted = None
        self._sitting.invite(frozenset())

    def drop(self, places: Iterable[str]) -> None:
        """Put the lifted chip on the first of these places that has a use for one."""
        lifted = self.lifted
        self.let_go()
        if lifted and lifted.chip:
            moves = (self._sitting.chip_move(lifted.chip, lifted.key, place) for place in places)
            if command := next(filter(None, moves), None):
                self._table.submit(command)

    def drop_card(self, *, on_felt: bool, pick: str | None, place_in_hand: int | None) -> None:
        lifted, staging, sitting = self.lifted, self._sitting.spread.staging, self._sitting
        self.let_go()
        if lifted is None or lifted.card is None:
            return
        is_in_hand = zones.kind_of(lifted.key) == "hand"
        if staging and lifted.key == staging.target:
            if pick in sitting.pickable:
                sitting.pick(pick)
            elif not on_felt:
                sitting.unstage(lifted.card)
        elif is_in_hand and place_in_hand is not None:
            sitting.move_in_hand(lifted.card, place_in_hand)
        elif is_in_hand and on_felt:
            self._stage(lifted, pick)
        elif staging and not is_in_hand and (place_in_hand is not None or pick == staging.target):
            self._stage(lifted, None)
        sitting.show()

    def _tap_card(self, handle: Handle) -> None:
        staging = self._sitting.spread.staging
        if staging and handle.card and handle.key == staging.target:
            self._sitting.unstage(handle.card)
        else:
            self._stage(handle, None)

    def _stage(self, handle: Handle, pick: str | None) -> None:
        staging = self._sitting.spread.staging
        if staging and handle.key != staging.source:
            self._table.refused.emit("First choose among those on the table.")
        elif handle.card:
            self._sitting.stage(handle.card, pick)

    def _tap_furniture(self, handle: Handle) -> None:
        result = self._table.view.result
        if handle.grip is Grip.HAND:
            self._table.pick_up(handle.key)
        elif handle.grip in (Grip.SEAT, Grip.CHIPS) and handle.key in self._scene.plan.plates:
            if handle.key != self._table.focus:
                self._table.turn_to(handle.key)
        elif zones.kind_of(handle.key) == zones.DISCARDS:
            self.discards_wanted.emit(handle.key)
        elif handle.grip is Grip.VERDICT and result and result.rule:
            self.rule_wanted.emit(result.rule)

    def _destinations(self, lifted: Handle) -> Iterable[str]:
        staging = self._sitting.spread.staging
        if lifted.chip is None:
            if staging and lifted.key == staging.source:
                yield from (staging.target, *self._sitting.pickable)
                if staging.target == ASIDE and zones.kind_of(staging.source) == "hand":
                    yield zones.DISCARDS
            return
        places = {handle.key for handle in self._scene.handles} | {POT}
        for place in places:
            command = self._sitting.chip_move(lifted.chip, lifted.key, place)
            if command and self._table.refusal(command) is None:
                yield place

    def _forget(self) -> None:
        self.lifted = None
