"""What the person at the laptop is doing short of a command: staging, sorting, lifting a chip."""

from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import replace
from functools import partial
from typing import Protocol

from PySide6.QtCore import QObject, Signal

from engine import zones
from engine.cards import Card
from engine.chips import BANK, Chip
from engine.command import Command
from engine.commands import AdjustChips
from gui.action import Action
from gui.controller import Controller, Update
from gui.front_end import FrontEnd
from gui.table.holding import Holding
from gui.table.spread import Draft, Spot, Spread, Staging
from gui.table.tableau import Tableau, without


class Adviser(Protocol):
    """Somebody at the holder's shoulder, who adds to the laptop's table but never to the wall's."""

    def annotate(self, tableau: Tableau) -> Tableau: ...

    def amend(self, actions: Iterable[Action]) -> Iterable[Action]: ...


class Sitting(QObject):
    changed = Signal(Update)

    def __init__(self, controller: Controller, front: FrontEnd) -> None:
        super().__init__(controller)
        self.controller, self._front = controller, front
        self.draft = Draft()
        self.inviting: frozenset[str] = frozenset()
        self.adviser: Adviser | None = None
        self._holding = Holding(controller.view.deck, aces_low=front.aces_low)
        self.spread: Spread = front.spread(controller.view, self.draft)
        controller.updated.connect(self._follow)

    def tableau(self) -> Tableau:
        table = self.controller
        tableau = Tableau(
            table.view,
            self.spread,
            table.setting.look,
            table.name,
            table.picture(table.view),
            table.focus,
            self.hand,
            self.draft,
            self.inviting,
            self.spread.marks,
        )
        return self.adviser.annotate(tableau) if self.adviser else tableau

    @property
    def hand(self) -> tuple[Card, ...]:
        view = self.controller.view
        return self._holding.arranged(view.seat, view.hand) if view.seat else ()

    def actions(self) -> Iterable[Action]:
        return self.adviser.amend(self._actions()) if self.adviser else self._actions()

    def _actions(self) -> Iterator[Action]:
        table = self.controller
        if table.holder and self.hand:
            yield Action(
                f"Sort by {self._holding.next_sort(table.holder)}", then=self.sort, spare=True
            )
        if table.can_put_down:
            yield Action(
                "Put down",
                then=table.put_down,
                hint=f"Turn the {table.view.deck.noun}s face down (Esc).",
            )
        for action in self._front.actions(table.view, self.draft, table.focus):
            if action.command and table.is_out_of_hands(action.command):
                continue
            yield (
                replace(action, then=partial(self.stage_all, action.stage))
                if action.stage
                else action
            )

    # Cards.

    def stage(self, card: Card, pick: str | None = None) -> None:
        staging, cards = self.spread.staging, self.draft.cards
        if staging is None:
            self.controller.refused.emit("There is nothing to play for just now.")
        elif staging.most > 1 and len(cards) >= staging.most:
            self.controller.refused.emit(f"That is {staging.most} already. Take one back first.")
        else:
            cards = (*cards, card)[-staging.most :]
            self._redraft(Draft(cards, pick if pick in self.pickable else self.draft.pick))

    def stage_all(self, cards: tuple[Card, ...], pick: str | None = None) -> None:
        self._redraft(Draft(cards, pick or self.draft.pick))

    def unstage(self, card: Card) -> None:
        self._redraft(replace(self.draft, cards=without(self.draft.cards, [card])))

    @property
    def pickable(self) -> set[str]:
        spots = {p.zone for p in self.spread.parts if isinstance(p, Spot) and p.pickable}
        figures = {figure.id for figure in self.spread.figures if figure.pickable}
        return {*spots, *figures, *self.spread.pickable_seats}

    def pick(self, key: str) -> None:
        self._redraft(replace(self.draft, pick=key))

    def choose(self, key: str) -> None:
        option = next(option for option in self.spread.options if option.key == key)
        if option.command:
            self.controller.submit(option.command)
        else:
            self.pick(key)

    def move_in_hand(self, card: Card, place: int) -> None:
        """Put a card at that place among those not staged."""
        if seat := self.controller.holder:
            staging = self.spread.staging
            is_from_hand = staging and staging.source == zones.hand(seat)
            staged = self.draft.cards if is_from_hand else ()
            rest = without(self.hand, [*staged, card])
            self._holding.arrange(seat, (*rest[:place], card, *rest[place:], *staged))
            self._redraft(self.draft)

    def sort(self) -> None:
        if self.controller.holder:
            self._holding.sort(self.controller.holder)
            self._redraft(self.draft)

    # Chips.

    def chip_move(self, chip: Chip, source: str, target: str) -> Command | None:
        view = self.controller.view
        if source == BANK:
            return AdjustChips(player=target, change=1, chip=chip) if target in view.seats else None
        if source not in view.seats or source == target:
            return None
        for action in self._front.actions(view, self.draft, source):
            if action.chip_to == target:
                return action.command
        command = self._front.chip_move(view, chip, source, target)
        if command is None and target == BANK:
            return AdjustChips(player=source, change=-1, chip=chip)
        return command

    def invite(self, places: frozenset[str]) -> None:
        if places != self.inviting:
            self.inviting = places
            self.show()

    def show(self) -> None:
        self.changed.emit(Update(self.controller.view))

    def _redraft(self, draft: Draft) -> None:
        self.inviting = frozenset()
        self.draft, self.spread = draft, self._front.spread(self.controller.view, draft)
        self.show()

    def _follow(self, update: Update) -> None:
        """Staged cards stay forward through an aside, such as insuring, and otherwise go back."""
        was, self.inviting = self.spread.staging, frozenset()
        self.spread = self._front.spread(update.view, Draft())
        if self._still_stands(was, self.spread.staging) and update.view.seat:
            self.spread = self._front.spread(update.view, self.draft)
        else:
            self.draft = Draft()
        self.changed.emit(update)

    def _still_stands(self, was: Staging | None, now: Staging | None) -> bool:
        if was is None or now is None or (was.source, was.target) != (now.source, now.target):
            return False
        held = Counter(self.controller.view.faces(now.source))
        is_aimed = self.draft.pick is None or self.draft.pick in self.pickable
        return is_aimed and len(self.draft.cards) <= now.most and Counter(self.draft.cards) <= held
