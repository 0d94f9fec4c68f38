"""The second step of a new campaign: a character for each player."""

from typing import Any

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QLineEdit, QListWidget, QStackedWidget, QWidget

from engine.content.pictures import Pictures
from engine.content.settings import Setting
from engine.core.command import Refused
from engine.core.seats import MOST_PLAYERS, Sheet
from engine.ruleset import ruleset
from gui.controls.form_drafts import FormDraft, FormValue
from gui.controls.widgets import STRETCH, Button, boxed, column, label, row, scrolled
from gui.forms.sheet_form import SheetForm
from gui.panels.game_widgets import widgets_of
from gui.system.keys import ENTER

_USUAL_PARTY = 3


class PartyStep(QWidget):
    changed = Signal()

    def __init__(self) -> None:
        super().__init__()
        self._setting: Setting[Any] | None = None
        self._suggested = 0
        self._unfinished: FormDraft | None = None
        self.editors: list[SheetForm] = []
        self.pictures = Pictures()
        self.names = QListWidget()
        self.names.setAccessibleName("The players’ characters")
        self.names.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self._dealer = label(role="muted")
        self.add = Button("Add a player", self._add)
        self.remove = Button("Remove", self._remove)
        self.another = Button("Another ready-made", lambda: self._suggest(self.editor))
        self.blank = Button("Blank sheet", self._blank)
        self._pages = QStackedWidget()
        self.names.currentRowChanged.connect(self._pages.setCurrentIndex)
        left = boxed(column(self.names, self._dealer, self.add, self.remove))
        left.setMaximumWidth(250)
        self._hint = label(role="muted")
        top = row(self._hint, self.another, self.blank)
        top.setStretch(0, 1)
        sheet = scrolled(column(top, self._pages, STRETCH, spacing=12))
        self.setLayout(sides := row(left, sheet, spacing=16))
        sides.setStretch(0, 1)
        sides.setStretch(1, 4)

    @property
    def editor(self) -> SheetForm:
        return self.editors[self.names.currentRow()]

    def cast_for(self, setting: Setting[Any]) -> None:
        """Going back and forth keeps what was typed, unless another setting is chosen."""
        self._hint.setText("Each starts ready-made. Change anything." if setting.characters else "")
        self.another.setVisible(bool(setting.characters))
        if setting == self._setting:
            return
        title = ruleset(setting.game).state.dealer_title
        self._dealer.setText(
            f"One more person is the {title}, who runs the story and needs no character."
        )
        was, self._setting, self._suggested = self._setting, setting, 0
        is_amended = was and (was.game, was.name) == (setting.game, setting.name)
        kept = list(self.editors) if is_amended and widgets_of(setting.game).setting_editor else []
        if self._unfinished and not kept:
            self._unfinished.put_away()
        while self.editors:
            self._remove()
        for _ in kept or range(_USUAL_PARTY):
            self._add()
        for editor, old in zip(self.editors, kept, strict=False):
            editor.carry_over(old)
        if not kept:
            players = FormValue(lambda: len(self.editors), self._seat)
            self._unfinished = FormDraft(
                self, f"party {setting.game} {setting.name}", players=players
            )
        self.names.setCurrentRow(0)

    def sheets(self) -> list[Sheet]:
        sheets = []
        for place, editor in enumerate(self.editors):
            try:
                sheets.append(editor.sheet())
            except Refused:
                self.names.setCurrentRow(place)
                raise
        return sheets

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """Enter ends an answer. It must not deal while the others have yet to see their sheets."""
        is_enter = event.key() in ENTER
        if is_enter and isinstance(self.focusWidget(), QLineEdit):
            self.focusNextChild()
        else:
            super().keyPressEvent(event)

    def _seat(self, players: int) -> None:
        while len(self.editors) < min(players, MOST_PLAYERS):
            self._add()
        while len(self.editors) > max(players, 1):
            self._remove()

    def _add(self) -> None:
        assert self._setting
        editor = widgets_of(self._setting.game).sheet_editor(self._setting)
        editor.portrait.keep_pictures_in(self.pictures)
        self._suggest(editor)
        self.editors.append(editor)
        self._pages.addWidget(editor)
        self.names.addItem("")
        self.names.setCurrentRow(len(self.editors) - 1)
        editor.changed.connect(self._refresh)
        self._refresh()

    def _remove(self) -> None:
        place = self.names.currentRow()
        self._pages.removeWidget(editor := self.editors.pop(place))
        editor.deleteLater()
        self.names.takeItem(place)
        self._pages.setCurrentIndex(self.names.currentRow())
        self._refresh()

    def _blank(self) -> None:
        self.editor.clear()
        self.editor.name.setFocus()

    def _suggest(self, editor: SheetForm) -> None:
        assert self._setting
        everyone, taken = self._setting.characters, [each.name.text() for each in self.editors]
        for _ in everyone:
            sheet = everyone[self._suggested % len(everyone)]
            self._suggested += 1
            if sheet.name not in taken:
                editor.fill(sheet, new=True)
                return

    def _refresh(self) -> None:
        for place, editor in enumerate(self.editors):
            self.names.item(place).setText(editor.name.text().strip() or f"Player {place + 1}")
        self.add.setEnabled(len(self.editors) < MOST_PLAYERS)
        self.add.setToolTip("" if self.add.isEnabled() else f"The table seats {MOST_PLAYERS}.")
        self.remove.setEnabled(len(self.editors) > 1)
        self.remove.setToolTip("" if self.remove.isEnabled() else "Somebody has to play.")
        self.changed.emit()
