"""The characters' sheets, and people coming and going."""

from collections.abc import Callable, Iterator
from functools import partial
from typing import Any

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
from engine.core.audience import SeatId
from engine.core.command import Command
from engine.core.notes import Topic
from engine.core.seats import Sheet
from engine.core.views import View
from engine.text.prose import counted, listed
from gui.controls.pickers import Picker
from gui.controls.widgets import STRETCH, captioned, column, label, scrolled
from gui.panels.action_buttons import ActionButtons
from gui.panels.game_widgets import GameWidgets
from gui.panels.panel import Panel
from gui.panels.sheet_dialog import SheetDialog
from gui.presenter.actions import Action
from gui.presenter.hot_seat import HotSeat
from gui.presenter.prompts import short_names

_FATES = ("knocked out", "in jail", "dead")


class PartyPanel(Panel):
    def __init__(self, laptop: HotSeat, widgets: GameWidgets) -> None:
        super().__init__(laptop)
        self._widgets = widgets
        self.who = Picker[SeatId]()
        self.who.changed.connect(self.renew)
        self.name, self.standing, self.sheet = label(role="heading"), label(role="muted"), label()
        self.extra = widgets.sheet_panel(laptop) if widgets.sheet_panel else None
        self.rulings = ActionButtons(laptop, columns=2)
        word = self._word = captioned(f"The {laptop.view.dealer_title}’s word", self.rulings)
        sheet = column(self.name, self.standing, self.sheet, spacing=2)
        parts = self.who, sheet, *filter(None, [self.extra]), word, STRETCH
        self.setLayout(column(scrolled(column(*parts, margin=10, spacing=10))))

    def refresh(self, view: View[Any]) -> None:
        self.who.offer(short_names(view, view.seats))
        seat = self.who.values[0]
        sitter = view.seats[seat]
        chips = [counted(view.chips(seat, chip), chip.noun) for chip in view.chip_limits]
        away = "sitting out" if sitter.away else ""
        standing = ", ".join(filter(None, [*chips, sitter.fate, away]))
        self.name.setText(sitter.sheet.name)
        self.standing.setText(standing)
        self.standing.setVisible(bool(standing))
        self.sheet.setText("\n".join((*sitter.sheet.summary(view.deck), *_noted(view, seat))))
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
        laptop = self.laptop
        stand_in = sheet or laptop.view.newcomer(f"Stranger {laptop.view.revision}")

        def ask() -> None:
            editor, taken = self._widgets.sheet_editor(laptop.setting), laptop.view.names.values()
            spare = [each for each in laptop.setting.characters if each.name not in taken]
            if sheet:
                editor.fill(sheet, new=False)
            else:
                editor.clear()
            title = text.removesuffix("…")
            # Half-made changes belong to the sheet as it stood, and must not undo later ones.
            ready_made, subject = ([], sheet.model_dump_json()) if sheet else (spare, "")
            dialog = SheetDialog(self, laptop, title, editor, command, ready_made, subject)
            dialog.accepted.connect(partial(self._turn_to_newcomer, set(laptop.view.seats)))
            dialog.open()

        return Action(text, why_not=laptop.refusal(command(stand_in)) or "", then=ask)

    def _turn_to_newcomer(self, before: set[SeatId]) -> None:
        for seat in self.laptop.view.seats.keys() - before:
            self.who.choose(seat)
            self.renew()


def _noted(view: View[Any], seat: SeatId) -> Iterator[str]:
    for topic, words in ((Topic.THING, "Carries"), (Topic.PLAYER, "Played by")):
        theirs = (
            n for n in view.notes.values() if (n.topic, n.holder) == (topic, view.names[seat])
        )
        if titles := listed(note.title for note in theirs if not note.secret):
            yield f"{words} {titles}"
