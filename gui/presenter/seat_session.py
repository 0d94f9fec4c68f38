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
from gui.presenter.actions import NOT_ON_OFFER, Action, ActionId, find
from gui.presenter.captions import last_tale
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
        self._waiting: tuple[Staging, Draft] | None = None
        """What was put forward for a turn in a fight, while somebody else takes theirs."""
        self.inviting: frozenset[str] = frozenset()
        self.adviser: Adviser | None = None
        self._order = HandOrder(device.view.deck, aces_low=self.game.aces_low)
        self._new, self._revision = NewCards(device.view), device.view.revision
        self.felt: FeltSpec = self.game.felt(device.view, self.draft)
        device.updated.connect(self._follow)

    def model(self) -> TableModel:
        device, session = self.device, self.device.session
        claims = (replace(claim, why_not=device.why_not(claim) or "") for claim in self.felt.claims)
        is_told = last_tale(session.journal, device.view) is not None
        model = TableModel(
            device.view,
            replace(self.felt, claims=tuple(claims), is_told=is_told),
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

    @property
    def waiting(self) -> tuple[Card, ...]:
        """The cards that will come forward again when the holder's turn is open."""
        return self._waiting[1].cards if self._waiting else ()

    def actions(self) -> list[Action]:
        return list(self.adviser.amend(self._actions()) if self.adviser else self._actions())

    def take(self, action_id: ActionId) -> None:
        """Only what is on offer can be taken."""
        if action := find([*self.actions(), *self.felt.claims], action_id):
            self.device.take(action)
        else:
            self.device.refused.emit(NOT_ON_OFFER)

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
            return
        most = staging.most + (card in staging.joiners)
        if most > 1 and len(cards) >= most:
            self.device.refused.emit(f"That is {most} already. Take one back first.")
        else:
            cards = (*cards, card)[-most:]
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
        was, draft = self._waiting or (self.felt.staging, self.draft)
        self._waiting, self.inviting = None, frozenset()
        if self.device.session.has_jumped:
            self._new = NewCards(update.view)
        self._new.follow(update.view)
        self.felt = self.game.felt(update.view, Draft())
        if was and self._must_wait(was, draft):
            self._waiting = was, draft
        if standing := was and self._still_standing(was, draft):
            self.draft = standing
        else:
            self.draft = Draft(pick=self.draft.pick if self._keeps_aim(update.view) else None)
        if self.draft != Draft():
            self.felt = self.game.felt(update.view, self.draft)
        self._revision = update.view.revision
        self.changed.emit(update)

    def _keeps_aim(self, view: View[Any]) -> bool:
        """At an open table one may click a foe first, and then a card in any hand."""
        is_only_aim = not self.draft.cards and self.draft.pick in self.pickable
        return view.viewer.open_hands and view.revision == self._revision and is_only_aim

    def _must_wait(self, was: Staging, draft: Draft) -> bool:
        """Whether the holder has yet to take the turn that these are for, but cannot just now."""
        view = self.device.view
        is_put_off = self.felt.staging is None and view.seat in self.felt.to_act
        is_own = view.seat is not None and was.source == zones.hand(view.seat)
        return was.round is not None and is_put_off and is_own and self._holds(was, draft)

    def _still_standing(self, was: Staging, draft: Draft) -> Draft | None:
        now = self.felt.staging
        if not (now and self.device.view.seat and now.is_same_play(was)):
            return None
        if now.target != was.target:
            draft = Draft(draft.cards)  # The turn has been opened, against whoever was picked.
        if draft.pick is not None and draft.pick not in self.pickable:
            return None
        # How many may be played can depend on which they are.
        if draft.cards and self._holds(now, draft):
            now = self.game.felt(self.device.view, draft).staging or now
        return draft if self._holds(now, draft) and len(draft.cards) <= now.most else None

    def _holds(self, staging: Staging, draft: Draft) -> bool:
        return Counter(draft.cards) <= Counter(self.device.view.faces(staging.source))
