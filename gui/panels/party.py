"""The characters' sheets, and people coming and going."""

from collections.abc import Callable, Iterator
from functools import partial
from typing import Any

from engine.audience import SeatId
from engine.command import Command
from engine.commands import (
    AdjustChips,
    BringBack,
    EditSheet,
    Join,
    Leave,
    NameFate,
    Replace,
    SitOut,
)
from engine.prose import counted
from engine.seats import Sheet
from engine.views import View
from gui.action import Action
from gui.controller import Controller
from gui.front_end import FrontEnd
from gui.widgets.actions import ActionButtons
from gui.widgets.controls import STRETCH, captioned, column, label, scrolled
from gui.widgets.dealer_panel import short_names
from gui.widgets.panel import Panel
from gui.widgets.pickers import Picker
from gui.widgets.sheet_dialog import SheetDialog

_FATES = ("knocked out", "in jail", "dead")


class PartyPanel(Panel):
    def __init__(self, controller: Controller, front: FrontEnd) -> None:
        super().__init__(controller)
        self._front = front
        self.who = Picker[SeatId]()
        self.who.changed.connect(self.renew)
        self.name, self.standing, self.sheet = label(role="heading"), label(role="muted"), label()
        self.extra = front.sheet_panel(controller) if front.sheet_panel else None
        self.rulings = ActionButtons(controller, columns=2)
        word = self._word = captioned(f"The {controller.view.dealer_title}’s word", self.rulings)
        sheet = column(self.name, self.standing, self.sheet, spacing=2)
        parts = self.who, sheet, *filter(None, [self.extra]), word, STRETCH
        self.setLayout(column(scrolled(column(*parts, margin=10, spacing=10))))

    def refresh(self, view: View[Any]) -> None:
        self.who.offer(short_names(view, view.seats))
        seat = self.who.values[0]
        sitter = view.seats[seat]
        chips = [counted(view.chips(seat, chip), chip.noun) for chip in view.chip_limits]
        standing = ", ".join(filter(None, [*chips, sitter.fate, "sitting out" * sitter.away]))
        self.name.setText(sitter.sheet.name)
        self.standing.setText(standing)
        self.standing.setVisible(bool(standing))
        self.sheet.setText("\n".join(sitter.sheet.summary(view.deck)))
        if self.extra:
            self.extra.refresh(view, seat)
        self._word.setVisible(not view.story.tale)
        self.rulings.offer(list(self._rulings(view, seat)))

    def _rulings(self, view: View[Any], seat: SeatId) -> Iterator[Action]:
        sitter = view.seats[seat]
        for chip in view.chip_limits:
            for verb, change in (("Give", 1), ("Take", -1)):
                command = AdjustChips(player=seat, chip=chip, change=change)
                yield Action(f"{verb} a {chip.noun}", command)
        if sitter.fate:
            yield Action("Bring back", BringBack(player=seat))
            fates = (Action(fate.capitalize(), NameFate(player=seat, fate=fate)) for fate in _FATES)
            yield Action("Their fate", choices=tuple(fates))
        yield self._asking("Edit sheet…", lambda s: EditSheet(player=seat, sheet=s), sitter.sheet)
        yield self._asking("New character…", lambda sheet: Replace(player=seat, sheet=sheet))
        yield Action(
            "Return" if sitter.away else "Sit out", SitOut(player=seat, away=not sitter.away)
        )
        yield Action("Leave the table", Leave(player=seat))
        yield self._asking("Seat a latecomer…", lambda sheet: Join(sheet=sheet))

    def _asking(
        self, text: str, command: Callable[[Sheet], Command], sheet: Sheet | None = None
    ) -> Action:
        """An action that needs a sheet. A stand-in shows whether it is worth asking for one."""
        table = self.controller
        stand_in = sheet or table.view.newcomer(f"Stranger {table.view.revision}")

        def ask() -> None:
            editor, taken = self._front.sheet_editor(table.setting), table.view.names.values()
            spare = [each for each in table.setting.characters if each.name not in taken]
            if sheet:
                editor.fill(sheet, new=False)
            else:
                editor.clear()
            title = text.removesuffix("…")
            # Half-made changes belong to the sheet as it stood, and must not undo later ones.
            ready_made, subject = ([], sheet.model_dump_json()) if sheet else (spare, "")
            dialog = SheetDialog(self, table, title, editor, command, ready_made, subject)
            dialog.accepted.connect(partial(self._turn_to_newcomer, set(table.view.seats)))
            dialog.open()

        return Action(text, why_not=table.refusal(command(stand_in)) or "", then=ask)

    def _turn_to_newcomer(self, before: set[SeatId]) -> None:
        for seat in self.controller.view.seats.keys() - before:
            self.who.choose(seat)
            self.renew()
