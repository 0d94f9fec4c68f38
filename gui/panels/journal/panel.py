"""The journal, as the person at the laptop may read it."""

from functools import partial
from typing import Any

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QMenu

from engine.core.audience import DEALER
from engine.core.journal import Chapter
from engine.core.views import View
from engine.text.prose import counted
from gui.controls.pickers import Picker
from gui.controls.widgets import Button, Caption, boxed, column, field, literal, row
from gui.panels.journal.elsewhere import Elsewhere
from gui.panels.journal.list_view import JournalList
from gui.panels.journal.model import JournalRows
from gui.panels.journal.note_box import NoteLine
from gui.panels.notes.panel import NotesPanel
from gui.panels.panel import Panel
from gui.presenter.hot_seat import HotSeat

_LONGEST_TITLE = 60


class JournalPanel(Panel):
    rule_wanted = Signal(str)
    export_wanted = Signal()

    def __init__(self, laptop: HotSeat) -> None:
        super().__init__(laptop)
        self._told, self._rested_on = len(laptop.session.journal), laptop.view
        """How much of the journal the table has finished showing, and with what view."""
        self._holder = laptop.holder
        self.rows = JournalRows(laptop.session.journal)
        self.lines = JournalList(self.rows, laptop.view.deck, laptop.setting.look)
        self.search = field("Search the journal", 200, "Search")
        self.search.setClearButtonEnabled(True)
        self.place = Caption()
        self.contents = Button("Go to")
        self.contents.setMenu(menu := QMenu(self.contents))
        self.rewind = Button("Rewind to here", self._rewind)
        self.redo = Button("Redo all", partial(laptop.redo, everything=True))
        self.correct = Button("Correct", self._correct)
        self.note = NoteLine(laptop)
        top = row(self.search, self.contents, Button("Export…", self.export_wanted.emit))
        tools = row(self.rewind, self.redo, self.correct)
        self.elsewhere, self.notes = Elsewhere(laptop), NotesPanel(laptop)
        self.page = Picker({"story": "What happened", "notes": "Notes and clocks"})
        story = column(top, self.elsewhere, self.place, self.lines, tools, self.note)
        story.setStretchFactor(self.elsewhere, 1)
        story.setStretchFactor(self.lines, 1)
        self._story = boxed(story)
        self.notes.hide()
        self.setLayout(column(self.page, self._story, self.notes, margin=10))
        self.page.changed.connect(self._turn_page)

        menu.aboutToShow.connect(self._list_contents)
        self.search.textChanged.connect(self._search)
        self.lines.moved.connect(self._follow_list)
        self.lines.opened.connect(self._open)
        self.lines.rule_wanted.connect(self.rule_wanted)
        self.note.added.connect(self._show_note)
        laptop.updated.connect(self._follow_viewer)
        laptop.rested.connect(self._rest)
        laptop.session.noted.connect(self._follow_notes)

    def refresh(self, view: View[Any]) -> None:
        with self.lines.keeping_place():
            self.rows.follow(view.viewer, self.search.text().strip(), self._told)
        self.elsewhere.look_for(self.search.text())

    def _turn_page(self) -> None:
        self._story.setVisible(self.page.value == "story")
        self.notes.setVisible(self.page.value == "notes")

    # Keeping up. Private lines go at once, but new ones wait for the table to show them.

    def _follow_viewer(self) -> None:
        was, self._holder = self._holder, self.laptop.holder
        if was == DEALER != self._holder:
            self.search.clear()  # What the Dealer looked for may itself be a secret.
        if self.rows.reading.viewer == self.laptop.view.viewer:
            return
        if self.isVisible():
            self.renew()
        else:
            self.elsewhere.look_for("")

    def _rest(self) -> None:
        self._rested_on = self.laptop.view
        if self._told != len(self.laptop.session.journal):
            self._told, self._seen = len(self.laptop.session.journal), None
            self._catch_up()

    def _follow_notes(self) -> None:
        if self._rested_on is self.laptop.view:
            self._rest()

    def _follow_list(self) -> None:
        top, number = self.lines.rowAt(0), self.lines.chosen
        if self.rows.reading.query:
            self.place.setText(f"{counted(len(self.rows), 'line')} found")
        else:
            self.place.setText(self.rows.place(top) if top >= 0 else "")
        if number is None:
            back, why_not = None, "Choose a line of the journal first."
        else:
            back = self.laptop.session.actions_back_to(number)
            why_not = "That is further back than can be rewound."
        going = f"Take back this line and all after it: {counted(back or 0, 'action')}."
        _allow(self.rewind, bool(back), going, why_not)
        can_redo = self.laptop.session.can_redo
        _allow(self.redo, can_redo, "Bring back what was rewound.", "There is nothing to redo.")
        is_typed = number is not None and self.laptop.session.journal.can_correct(number)
        _allow(self.correct, is_typed, "Reword it.", "Choose a tale, a boast or a note first.")

    # Finding.

    def _search(self) -> None:
        self.renew()
        if (chosen := self.lines.chosen) is None:
            self.lines.show_end()
        else:
            self.lines.show_entry(chosen)

    def _list_contents(self) -> None:
        menu = self.contents.menu()
        menu.clear()
        for inner in menu.findChildren(QMenu):
            inner.deleteLater()
        menu.addAction("The latest line", self._show_note)
        for evening in reversed(self.laptop.session.journal.evenings()):
            scenes = menu.addMenu(literal(evening.title[:_LONGEST_TITLE]))
            scenes.aboutToShow.connect(partial(self._list_scenes, scenes, evening))

    def _list_scenes(self, menu: QMenu, evening: Chapter) -> None:
        menu.clear()
        for chapter in (evening, *evening.scenes):
            title = "The start" if chapter is evening else literal(chapter.title[:_LONGEST_TITLE])
            menu.addAction(title, partial(self._go_to, chapter.entries.start))

    def _go_to(self, number: int) -> None:
        self.search.clear()
        self.lines.show_entry(number)

    def _show_note(self) -> None:
        self.search.clear()
        self.lines.show_end()

    # The chosen line.

    def _open(self) -> None:
        if (number := self.lines.chosen) is None:
            return
        if rule := self.laptop.session.journal[number].rule:
            self.rule_wanted.emit(rule)
        else:
            self.correct.click()

    def _rewind(self) -> None:
        number = self.lines.chosen
        if number is not None and (back := self.laptop.session.actions_back_to(number)):
            self.laptop.undo(back)

    def _correct(self) -> None:
        if (number := self.lines.chosen) is not None:
            self.note.correct(number)


def _allow(button: Button, allowed: bool, what: str, why_not: str) -> None:
    button.setEnabled(allowed)
    button.setToolTip(what if allowed else why_not)
    button.setAccessibleDescription(button.toolTip())
