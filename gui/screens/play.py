"""The table, with its action bar below and the panels beside it."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent, QResizeEvent
from PySide6.QtWidgets import QTabWidget, QWidget

from engine.prose import counted
from gui.coach.coach import Coach
from gui.controller import Controller, Update
from gui.games import front_end
from gui.panels.journal import JournalPanel
from gui.panels.journal_greeting import Greeting
from gui.panels.narration import Narration
from gui.panels.party import PartyPanel
from gui.panels.rules import RulesPanel
from gui.panels.scenes import ScenesPanel
from gui.preferences import preferences
from gui.preparation.rehearsal import KeepButton
from gui.solo.automaton import Automaton
from gui.solo.panel import TalePanel
from gui.table.playing import PlayingTable
from gui.table.sitting import Sitting
from gui.widgets.action_bar import ActionBar
from gui.widgets.banner import Banner
from gui.widgets.controls import boxed, column, row
from gui.widgets.dealer_panel import DealerPanel
from gui.widgets.discards import DiscardsPopup
from gui.widgets.panel import Panel


class PlayScreen(QWidget):
    def __init__(self, controller: Controller) -> None:
        super().__init__()
        self.controller, self.front = controller, front_end(controller.rules.name)
        controller.setParent(self)
        self.sitting = Sitting(controller, self.front)
        self.sitting.adviser = self.coach = Coach(self.sitting)
        self.table = PlayingTable(self.sitting)
        self.bar = ActionBar(self.sitting)
        self.question = Banner()
        self.rules = RulesPanel(controller)
        self.greeting, self.journal = Greeting(controller), JournalPanel(controller)
        self.automaton, self.tale = Automaton(controller), TalePanel(controller)
        self.panels = self._panels()
        self.tabs = QTabWidget(documentMode=True)
        self.tabs.tabBar().setAccessibleName("Panels")
        self.tabs.tabBar().setExpanding(True)
        self.tabs.tabBar().setDrawBase(False)
        for title, panel in self.panels.items():
            self.tabs.addTab(panel, title)
        if isinstance(calling := self.tabs.widget(0), DealerPanel):
            self.keep = KeepButton(calling)
        self.narration = Narration(controller, self.front)
        self._lay_out()
        self._show_tabs()

        self.table.confirmed.connect(self._confirm)
        self.table.touch.discards_wanted.connect(self._browse)
        self.table.touch.rule_wanted.connect(self.show_rule)
        self.journal.rule_wanted.connect(self.show_rule)
        controller.updated.connect(self._follow)
        self.automaton.ended.connect(self._show_ending)
        controller.say_so_needed.connect(self._ask_say_so)
        preferences().changed.connect(self._size_side)
        self.tabs.currentChanged.connect(self._size_side)

    def show_panel(self, title: str) -> None:
        self.tabs.setCurrentWidget(self.panels[title])

    def show_rule(self, number: str | None = None) -> None:
        """Open the reference at a rule, or with no number ready for a search."""
        self.tabs.setCurrentWidget(self.rules)
        if number:
            self.rules.reader.turn_to(number)
        else:
            self.rules.reader.ask()

    def hint(self) -> None:
        self.coach.hint()

    def switch_focus(self) -> None:
        """Between the table and the panels."""
        focus = self.focusWidget()
        is_beside = focus is not None and self.side.isAncestorOf(focus)
        (self.table if is_beside else self.tabs.tabBar()).setFocus()

    def _panels(self) -> dict[str, Panel]:
        table = self.controller
        return {title: make(table) for title, make in self.front.panels.items()} | {
            "Tale": self.tale,
            "Scenes": ScenesPanel(table, self.front),
            "Party": PartyPanel(table, self.front),
            "Journal": self.journal,
            "Rules": self.rules,
        }

    def _show_tabs(self) -> None:
        """While the Dealer is automated, the tale's tab stands in for the Dealer's own."""
        is_told, titles = self.controller.view.story.tale is not None, list(self.panels)
        if (
            self.tabs.isTabVisible(0) == is_told
            or self.tabs.isTabVisible(titles.index("Tale")) != is_told
        ):
            for title in (*self.front.panels, "Scenes", "Tale"):
                self.tabs.setTabVisible(titles.index(title), (title == "Tale") == is_told)
            self.show_panel("Tale" if is_told else titles[0])

    def _lay_out(self) -> None:
        foot = column(self.narration)
        foot.setContentsMargins(10, 0, 10, 8)
        self.side = boxed(column(self.tabs, foot, spacing=0), "panel")
        felt = column(self.greeting, self.table, self.bar, spacing=0)
        self.setLayout(column(self.question, row(felt, self.side, spacing=0), spacing=0))
        self.setFocusProxy(self.table)

    def _size_side(self) -> None:
        text = preferences().now.text_size
        self.side.setFixedWidth(round(max(340 * text, min(460 * text, self.width() * 0.22))))
        is_reading = self.tabs.currentWidget() is self.journal  # It has the latest lines already.
        self.narration.latest.setHidden(is_reading)
        height = round(max(132 * text, (self.height() - 420 * text) * 0.55))
        self.narration.setFixedHeight(self.narration.sizeHint().height() if is_reading else height)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._size_side()
        super().resizeEvent(event)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Escape:
            self.question.hide()
            self.controller.put_down()
            self.table.setFocus()
        elif event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter) and self._is_in_bar():
            self.table.confirmed.emit()
        elif event.key() == Qt.Key.Key_H:
            self.hint()
        else:
            super().keyPressEvent(event)

    def _is_in_bar(self) -> bool:
        focus = self.focusWidget()
        return focus is not None and self.bar.isAncestorOf(focus)

    def _confirm(self) -> None:
        panel = self.tabs.currentWidget()
        if primary := self.bar.offers.primary:
            primary.click()
        elif isinstance(panel, DealerPanel) and not self.controller.view.awaited:
            panel.go.setFocus()

    def _follow(self, update: Update) -> None:
        self.question.hide()
        self._show_tabs()
        is_handed_over = update.before and update.before.awaited != update.view.awaited
        if is_handed_over and update.view.awaited and not self.narration.tale.hasFocus():
            self.table.setFocus()

    def _show_ending(self) -> None:
        self.show_panel("Tale")
        self.tale.renew()

    def _ask_say_so(self, actions: int) -> None:
        view = self.controller.view
        if view.story.tale:
            cost, consent = "It turns this run into practice.", "Take it back"
        else:
            cost = f"It needs the {view.dealer_title}’s say-so, and goes in the journal."
            consent = f"The {view.dealer_title} agrees"
        is_one = actions == 1 or view.story.tale
        what = "That" if is_one else f"Going back {counted(actions, 'action')}"
        self.question.say(
            f"{what} would take back something that has been seen. {cost}",
            {consent: lambda: self.controller.undo(actions, say_so=True), "Leave it": None},
        )
        self.question.buttons["Leave it"].setFocus()

    def _browse(self, zone: str) -> None:
        style = self.table.table.sprites.style
        DiscardsPopup(self.table, self.controller.view, zone, style).show()
