"""The table, with its action bar below and the panels beside it."""

from base64 import b64decode, b64encode
from collections.abc import Callable
from functools import partial
from textwrap import shorten
from typing import TYPE_CHECKING, cast

from PySide6.QtCore import QSize, Qt, Signal
from PySide6.QtGui import QKeyEvent, QResizeEvent
from PySide6.QtWidgets import QGridLayout, QWidget

from engine.prose import counted
from gui import theme
from gui.coach.coach import Coach
from gui.controller import Controller, Update
from gui.games import front_end
from gui.keys import ENTER, table_key
from gui.panels.journal_greeting import Greeting
from gui.panels.narration import Narration
from gui.preferences import preferences
from gui.preparation.rehearsal import KeepButton
from gui.screens.side import Side
from gui.screens.tabs import Tabs
from gui.solo.automaton import Automaton
from gui.table.playing import PlayingTable
from gui.table.sitting import Sitting
from gui.widgets.action_bar import ActionBar
from gui.widgets.banner import Banner
from gui.widgets.controls import boxed, column, row
from gui.widgets.dealer_panel import DealerPanel
from gui.widgets.discards import DiscardsPopup
from gui.widgets.unfinished import Answer, Unfinished

if TYPE_CHECKING:
    from gui.panels.rules import RulesPanel

FOR_EVERYONE = "Party", "Journal", "Rules"

_DESIGNED_FOR = QSize(1280, 692)
_GROWTH = 0.8
"""Words grow a little more slowly than the window, which leaves the felt its width."""


class PlayScreen(QWidget):
    export_wanted = Signal()
    replay_wanted = Signal()
    solo_wanted = Signal()

    def __init__(self, controller: Controller) -> None:
        super().__init__()
        self.controller, self.front = controller, front_end(controller.rules.name)
        controller.setParent(self)
        self.sitting = Sitting(controller, self.front)
        self.sitting.adviser = self.coach = Coach(self.sitting)
        self.table = PlayingTable(self.sitting)
        self.bar = ActionBar(self.sitting)
        self.question = Banner()
        self._is_refereeing = False
        self.greeting, self.automaton = Greeting(controller), Automaton(controller)
        self.tabs = Tabs(self._panels())
        self.narration = Narration(controller, self.front)
        self._lay_out()
        self._show_tabs()
        self._were_needed = self._needs_panels()
        self._settle_side()
        self._size_side()

        self.table.confirmed.connect(self._confirm)
        self.table.typed.connect(self._begin_tale)
        self.table.hint_wanted.connect(self.hint)
        self.narration.tale.textEdited.connect(controller.end_idle_look)
        self.narration.tale.returnPressed.connect(self._return_keys)
        self.narration.tale.returnPressed.connect(self._settle_side)
        self.tabs.tabBarClicked.connect(self._turned_to)
        self.table.touch.discards_wanted.connect(self._browse)
        self.table.touch.rule_wanted.connect(self.show_rule)
        controller.updated.connect(self._follow)
        self.greeting.export_wanted.connect(self.export_wanted)
        self.automaton.ended.connect(partial(self._turn_to, "Tale"))
        controller.rested.connect(self._follow_need)
        self.side.folded.connect(self.table.setFocus)
        controller.say_so_needed.connect(self._ask_say_so)
        preferences().changed.connect(self._size_side)
        self.tabs.currentChanged.connect(self._size_side)

    def show_rule(self, number: str | None = None) -> None:
        """Open the reference at a rule, or with no number ready for a search."""
        self._turn_to("Rules")
        reader = cast("RulesPanel", self.tabs["Rules"]).reader
        if number:
            reader.turn_to(number)
        else:
            reader.ask()

    def hint(self) -> None:
        self.coach.hint()

    def switch_focus(self) -> None:
        """Between the table and the panels."""
        focus = self.focusWidget()
        is_beside = focus is not None and self.side.isAncestorOf(focus)
        if is_beside:
            self.table.setFocus()
            self._settle_side()
        else:
            self.side.bring_out()
            self.tabs.tabBar().setFocus()

    def _panels(self) -> dict[str, Callable[[], QWidget]]:
        return {title: partial(self._dealers, title) for title in self.front.panels} | {
            "Tale": self._tale,
            "Scenes": self._scenes,
            "Party": self._party,
            "Journal": self._journal,
            "Rules": self._rules,
        }

    def _show_tabs(self) -> None:
        """While the Dealer is automated, the tale's tab stands in for the Dealer's own."""
        dealers = ("Tale",) if self.controller.view.story.tale else (*self.front.panels, "Scenes")
        self.tabs.offer((*dealers, *FOR_EVERYONE))

    def _dealers(self, title: str) -> QWidget:
        if isinstance(panel := self.front.panels[title](self.controller), DealerPanel):
            KeepButton(panel)
            panel.go.clicked.connect(self._hand_over_keys)
        return panel

    def _tale(self) -> QWidget:
        from gui.solo.panel import TalePanel

        panel = TalePanel(self.controller)
        panel.replay_wanted.connect(self.replay_wanted)
        panel.another_wanted.connect(self.solo_wanted)
        self.automaton.ended.connect(panel.renew)
        return panel

    def _scenes(self) -> QWidget:
        from gui.panels.scenes import ScenesPanel

        panel = ScenesPanel(self.controller, self.front)
        panel.prepared.called.connect(self._referee)
        chooser = panel.improvised.picture
        picture = Answer(
            lambda: b64encode(chooser.picture or b"").decode(),
            lambda text: chooser.display(b64decode(text)),
        )
        if Unfinished(
            panel.improvised, "scene", lambda: self.controller.path, picture=picture
        ).was_resumed:
            panel.way.choose("improvised")
        return panel

    def _referee(self) -> None:
        """The scenes are covered during a challenge, and the Dealer's say in it is in Call."""
        self._is_refereeing = self.controller.view.in_challenge
        if self._is_refereeing:
            self.tabs.turn_to(next(iter(self.front.panels)))

    def _party(self) -> QWidget:
        from gui.panels.party import PartyPanel

        return PartyPanel(self.controller, self.front)

    def _journal(self) -> QWidget:
        from gui.panels.journal import JournalPanel

        panel = JournalPanel(self.controller)
        panel.rule_wanted.connect(self.show_rule)
        panel.export_wanted.connect(self.export_wanted)
        return panel

    def _rules(self) -> QWidget:
        from gui.panels.rules import RulesPanel

        return RulesPanel(self.controller)

    def _lay_out(self) -> None:
        self.side = Side(self.tabs, self.narration)
        self._foot = boxed(row(self.bar, self.side.handle, spacing=0))
        self._grid = QGridLayout()
        self._grid.setSpacing(0)
        self._grid.addLayout(column(self.greeting, self.table, spacing=0), 0, 0)
        self._grid.setRowStretch(0, 1)
        self._grid.addWidget(self._foot, 1, 0)
        self._grid.addWidget(self.side, 0, 1, 2, 1)
        self.setLayout(column(self.question, self._grid, spacing=0))
        self.table.setFocus()

    def _size_side(self) -> None:
        room = min(self.width() / _DESIGNED_FOR.width(), self.height() / _DESIGNED_FOR.height())
        zoom = round(max(1, room) ** _GROWTH * 10) / 10
        sheet = theme.type_sheet(zoom * preferences().now.text_size) if zoom > 1 else ""
        if sheet != self.styleSheet():
            self.setStyleSheet(sheet)
        self.side.fit(self.size(), zoom)
        # Where the panels come and go, the bar runs under them, so that its buttons stay put.
        folds = self.side.can_fold
        self.side.handle.setVisible(folds)
        self._grid.addWidget(self._foot, 1, 0, 1, 2 if folds else 1)
        self._grid.addWidget(self.side, 0, 1, 1 if folds else 2, 1)

    def _needs_panels(self) -> bool:
        """Whether the next step is taken there: a call to make, or another tale to choose."""
        view = self.controller.view
        return bool(view.story.tale.ending) if view.story.tale else not view.awaited

    def _follow_need(self) -> None:
        """Only a change of need overrules whoever folded them or brought them out."""
        was, self._were_needed = self._were_needed, self._needs_panels()
        if was != self._were_needed:
            self._settle_side()

    def _settle_side(self) -> None:
        tale = self.narration.tale
        self.side.bring_out(self._needs_panels() or bool(tale.hasFocus() and tale.text()))

    def _turn_to(self, title: str) -> None:
        self.side.bring_out()
        self.tabs.turn_to(title)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._size_side()
        super().resizeEvent(event)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Escape:
            self.question.hide()
            self.controller.put_down()
            self.table.setFocus()
            self._settle_side()
        elif event.key() in ENTER and self._is_in_bar():
            self.table.confirmed.emit()
        elif table_key(event) == Qt.Key.Key_H:
            self.hint()
        else:
            super().keyPressEvent(event)

    def _is_in_bar(self) -> bool:
        focus = self.focusWidget()
        return focus is not None and self.bar.isAncestorOf(focus)

    def _confirm(self) -> None:
        panel = self.tabs[self.tabs.title]
        if primary := self.bar.offers.primary:
            primary.click()
        elif isinstance(panel, DealerPanel) and not self.controller.view.awaited:
            self.side.bring_out()
            panel.go.setFocus()

    def _follow(self, update: Update) -> None:
        self.question.hide()
        self._show_tabs()
        if self._is_refereeing and not update.view.in_challenge:
            self._is_refereeing = False
            if self.tabs.title == next(iter(self.front.panels)):
                self.tabs.turn_to("Scenes")
        is_handed_over = update.before and update.before.awaited != update.view.awaited
        if is_handed_over:
            self._return_keys()

    def _return_keys(self) -> None:
        """To whoever is awaited, unless a tale is half told."""
        tale = self.narration.tale
        if not (tale.hasFocus() and tale.text()):
            self._hand_over_keys()

    def _hand_over_keys(self) -> None:
        if self.controller.view.awaited:
            self.table.setFocus()

    def _begin_tale(self, letter: str) -> None:
        tale = self.narration.tale
        self.side.bring_out()
        tale.setFocus()
        tale.end(False)
        tale.insert(letter)

    def _turned_to(self, tab: int) -> None:
        if self.tabs.tabText(tab) not in FOR_EVERYONE:
            self.controller.end_idle_look()

    def _ask_say_so(self, actions: int) -> None:
        view = self.controller.view
        if view.story.tale:
            cost, consent = "It turns this run into practice.", "Take it back"
        else:
            cost = f"It needs the {view.dealer_title}’s say-so, and goes in the journal."
            consent = f"The {view.dealer_title} agrees"
        first = shorten(self.controller.summary(actions), 60, placeholder="…").rstrip(".")
        many = f"Going back {counted(actions, 'action')}, to before “{first}”,"
        what = "That" if view.story.tale else f"Undoing “{first}”" if actions == 1 else many
        self.question.say(
            f"{what} would take back something that has been seen. {cost}",
            {consent: lambda: self.controller.undo(actions, say_so=True), "Leave it": None},
        )
        self.question.buttons["Leave it"].setFocus()

    def _browse(self, zone: str) -> None:
        style = self.table.table.sprites.style
        DiscardsPopup(self.table, self.controller.view, zone, style).show()
