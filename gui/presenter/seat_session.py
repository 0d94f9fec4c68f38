"""What one person is doing short of a command: staging, sorting, lifting a chip."""

from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import replace
from functools import partial
from typing import Any, Protocol

from psygnal import Signal

from engine.commands import AdjustChips
from engine.core import zones
from engine.core.cards import Card
from engine.core.chips import BANK, Chip
from engine.core.command import Command
from engine.core.views import View
from gui.presenter.actions import Action, ActionId, find
from gui.presenter.device import Device
from gui.presenter.felt import Draft, FeltSpec, Spot, Staging
from gui.presenter.game import presenter_of
from gui.presenter.hand_order import HandOrder
from gui.presenter.likenesses import likenesses
from gui.presenter.new_cards import NewCards
from gui.presenter.session import Update
from gui.presenter.table_model import TableModel, without


class Adviser(Protocol):
    """Somebody at the holder's shoulder, who adds to their table but never to the projector's."""

    def annotate(self, model: TableModel) -> TableModel: ...

    def amend(self, actions: Iterable[Action]) -> Iterable[Action]: ...


class SeatSession:
    changed = Signal(Update)

    def __init__(self, device: Device) -> None:
        self.device, self.game = device, presenter_of(device.rules.name)
        self.draft = Draft()
        self.inviting: frozenset[str] = frozenset()
        self.adviser: Adviser | None = None
        self._order = HandOrder(device.view.deck, aces_low=self.game.aces_low)
        self._new, self._revision = NewCards(device.view), device.view.revision
        self.felt: FeltSpec = self.game.felt(device.view, self.draft)
        device.updated.connect(self._follow)

    def model(self) -> TableModel:
        device, session = self.device, self.device.session
        claims = (replace(claim, why_not=device.why_not(claim) or "") for claim in self.felt.claims)
        model = TableModel(
            device.view,
            replace(self.felt, claims=tuple(claims)),
            device.setting.look,
            tale.name if (tale := device.view.story.tale) else session.name,
            session.picture(device.view),
            device.focus,
            self._order.hands_in(device.view),
            self.draft,
            self.inviting,
            self.felt.marks,
            self._new.by_seat,
            likenesses=likenesses(device.view, session.pictures),
            phones=len(session.on_phones),
        )
        return self.adviser.annotate(model) if self.adviser else model

    @property
    def hand(self) -> tuple[Card, ...]:
        view = self.device.view
        return self._order.arranged(view.seat, view.hand) if view.seat else ()

    def actions(self) -> list[Action]:
        return list(self.adviser.amend(self._actions()) if self.adviser else self._actions())

    def take(self, action_id: ActionId) -> None:
        """Only what is on offer can be taken."""
        if action := find([*self.actions(), *self.felt.claims], action_id):
            self.device.take(action)
        else:
            self.device.refused.emit("That is not on offer now.")

    def _actions(self) -> Iterator[Action]:
        device = self.device
        if device.view.seat and self.hand:
            label = f"Sort by {self._order.next_sort(device.view.seat)}"
            yield Action(label, then=self.sort, spare=True)
        yield from device.own_actions()
        for action in self.game.actions(device.view, self.draft, device.focus):
            if action.command is None or device.may_give(action.command):
                stage = partial(self.stage_all, action.stage)
                yield replace(action, then=stage) if action.stage else action

    # Cards.

    def stage(self, card: Card, pick: str | None = None) -> None:
        staging, cards = self.felt.staging, self.draft.cards
        if staging is None:
            self.device.refused.emit("There is nothing to play for just now.")
        elif staging.most > 1 and len(cards) >= staging.most:
            self.device.refused.emit(f"That is {staging.most} already. Take one back first.")
        else:
            cards = (*cards, card)[-staging.most :]
            self._redraft(Draft(cards, pick if pick in self.pickable else self.draft.pick))

    def stage_all(self, cards: tuple[Card, ...], pick: str | None = None) -> None:
        self._redraft(Draft(cards, pick or self.draft.pick))

    def unstage(self, card: Card) -> None:
        self._redraft(replace(self.draft, cards=without(self.draft.cards, [card])))

    @property
    def pickable(self) -> set[str]:
        spots = {p.zone for p in self.felt.parts if isinstance(p, Spot) and p.pickable}
        figures = {figure.id for figure in self.felt.figures if figure.pickable}
        return {*spots, *figures, *self.felt.pickable_seats}

    def pick(self, key: str) -> None:
        self._redraft(replace(self.draft, pick=key))

    def choose(self, key: str) -> None:
        option = next(option for option in self.felt.options if option.key == key)
        if option.command:
            self.device.submit(option.command)
        else:
            self.pick(key)

    def move_in_hand(self, card: Card, place: int) -> None:
        """Put a card at that place among those not staged."""
        if seat := self.device.view.seat:
            staging = self.felt.staging
            is_from_hand = staging and staging.source == zones.hand(seat)
            staged = self.draft.cards if is_from_hand else ()
            rest = without(self.hand, [*staged, card])
            self._order.arrange(seat, (*rest[:place], card, *rest[place:], *staged))
            self._redraft(self.draft)

    def sort(self) -> None:
        if self.device.view.seat:
            self._order.sort(self.device.view.seat)
            self._redraft(self.draft)

    # Chips.

    def chip_move(self, chip: Chip, source: str, target: str) -> Command | None:
        view = self.device.view
        if source == BANK:
            return AdjustChips(player=target, change=1, chip=chip) if target in view.seats else None
        if source not in view.seats or source == target:
            return None
        for action in self.game.actions(view, self.draft, source):
            if action.chip_to == target:
                return action.command
        command = self.game.chip_move(view, chip, source, target)
        if command is None and target == BANK:
            return AdjustChips(player=source, change=-1, chip=chip)
        return command

    def invite(self, places: frozenset[str]) -> None:
        if places != self.inviting:
            self.inviting = places
            self.show()

    def show(self) -> None:
        self.changed.emit(Update(self.device.view))

    def _redraft(self, draft: Draft) -> None:
        self.inviting = frozenset()
        self.draft, self.felt = draft, self.game.felt(self.device.view, draft)
        self.show()

    def _follow(self, update: Update) -> None:
        """Staged cards stay forward through an aside, such as insuring, and otherwise go back."""
        was, self.inviting = self.felt.staging, frozenset()
        if self.device.session.has_jumped:
            self._new = NewCards(update.view)
        self._new.follow(update.view)
        self.felt = self.game.felt(update.view, Draft())
        if not (self._still_stands(was, self.felt.staging) and update.view.seat):
            self.draft = Draft(pick=self.draft.pick if self._keeps_aim(update.view) else None)
        if self.draft != Draft():
            self.felt = self.game.felt(update.view, self.draft)
        self._revision = update.view.revision
        self.changed.emit(update)

    def _keeps_aim(self, view: View[Any]) -> bool:
        """At an open table one may click a foe first, and then a card in any hand."""
        is_only_aim = not self.draft.cards and self.draft.pick in self.pickable
        return view.viewer.open_hands and view.revision == self._revision and is_only_aim

    def _still_stands(self, was: Staging | None, now: Staging | None) -> bool:
        if was is None or now is None or (was.source, was.target) != (now.source, now.target):
            return False
        held = Counter(self.device.view.faces(now.source))
        is_aimed = self.draft.pick is None or self.draft.pick in self.pickable
        return is_aimed and len(self.draft.cards) <= now.most and Counter(self.draft.cards) <= held
