"""The table, with its action bar below and the panels beside it."""

from base64 import b64decode, b64encode
from collections.abc import Callable
from functools import partial
from textwrap import shorten
from typing import TYPE_CHECKING, cast

from PySide6.QtCore import QSize, Qt, QTimer, Signal
from PySide6.QtGui import QKeyEvent, QResizeEvent
from PySide6.QtWidgets import QGridLayout, QWidget

from engine.text.prose import counted
from gui import theme
from gui.adventure_editor.sandbox import KeepButton
from gui.controls.banner import Banner
from gui.controls.form_drafts import FormDraft, FormValue
from gui.controls.widgets import boxed, column, row
from gui.handouts.over_table import OverTable
from gui.panels.call_panel import BaseCallPanel
from gui.panels.game_widgets import widgets_of
from gui.panels.narration import Narration
from gui.play.action_bar import ActionBar
from gui.play.bot_runner import BotRunner
from gui.play.discards import DiscardsPopup
from gui.play.greeting import Greeting
from gui.play.idle_watch import IdleWatch
from gui.play.sidebar import Sidebar
from gui.play.tabs import Tabs
from gui.preferences import preferences
from gui.presenter.coach import Coach
from gui.presenter.hot_seat import HotSeat
from gui.presenter.seat_session import SeatSession
from gui.presenter.session import Update
from gui.system.keys import ENTER, table_key
from gui.system.worker import Worker
from gui.table.interactive_view import InteractiveView

if TYPE_CHECKING:
    from gui.panels.rules.panel import RulesPanel

FOR_EVERYONE = "Party", "Journal", "Rules"

_DESIGNED_FOR = QSize(1280, 692)
_TYPING_MS = 1000
_GROWTH = 0.8
"""Words grow a little more slowly than the window, which leaves the felt its width."""


class PlayScreen(QWidget):
    export_wanted = Signal()
    replay_wanted = Signal()
    solo_wanted = Signal()

    def __init__(self, laptop: HotSeat) -> None:
        super().__init__()
        self.laptop, self.session = laptop, laptop.session
        self.widgets = widgets_of(laptop.rules.name)
        self.seat_session = SeatSession(laptop)
        self.worker = Worker(self)
        self.coach = Coach(self.seat_session, self.worker, odds=preferences().now.coach)
        self.seat_session.adviser = self.coach
        self.table = InteractiveView(self.seat_session, laptop)
        self.handout = OverTable(laptop, self.table)
        self.bar = ActionBar(self.seat_session, laptop)
        self.idle_watch = IdleWatch(laptop, self)
        self.question = Banner()
        self._is_refereeing = False
        self.greeting, self.bots = Greeting(laptop), BotRunner(laptop, self)
        self.tabs = Tabs(self._panels())
        self.narration = Narration(laptop)
        self._lay_out()
        self._show_tabs()
        self._were_needed = self._needs_panels()
        self._settle_side()
        self._size_side()

        self.table.keyboard.confirmed.connect(self._confirm)
        self.table.keyboard.typed.connect(self._begin_tale)
        self.table.keyboard.hint_wanted.connect(self.hint)
        self.narration.tale.textEdited.connect(laptop.end_idle_look)
        self.narration.tale.returnPressed.connect(self._return_keys)
        self.narration.tale.returnPressed.connect(self._settle_side)
        self.tabs.tabBarClicked.connect(self._turned_to)
        self.table.gestures.discards_wanted.connect(self._browse)
        self.table.gestures.rule_wanted.connect(self.show_rule)
        laptop.updated.connect(self._follow)
        self.greeting.export_wanted.connect(self.export_wanted)
        self.bots.ended.connect(partial(self._turn_to, "Tale"))
        laptop.rested.connect(self._follow_need)
        self.side.folded.connect(self.table.setFocus)
        laptop.say_so_needed.connect(self._ask_say_so)
        laptop.look_questioned.connect(self._question_look)
        self.bar.dealers_hand_wanted.connect(self.ask_for_dealers_hand)
        preferences().changed.connect(self._size_side)
        self.tabs.currentChanged.connect(self._size_side)
        preferences().changed.connect(self._lay_hands)
        preferences().coach_changed.connect(self._show_odds)
        self._typing = QTimer(self, singleShot=True, interval=_TYPING_MS)
        self._typing.timeout.connect(self.session.preparation.keep)
        self.session.preparation.changed.connect(self._save_preparation_soon)
        self.session.closing.connect(self._close)

    def _lay_hands(self) -> None:
        self.laptop.lay_hands(open_hands=preferences().now.open_hands)

    def _show_odds(self) -> None:
        self.coach.show_odds(preferences().now.coach)

    def _save_preparation_soon(self) -> None:
        if not self._typing.isActive():
            self._typing.start()

    def _close(self) -> None:
        preferences().changed.disconnect(self._lay_hands)
        self._typing.stop()
        self.idle_watch.timer.stop()
        self.worker.close()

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

    def ask_for_dealers_hand(self) -> None:
        self.laptop.ask_for_dealers_hand(self.table.setFocus)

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
        return {title: partial(self._dealers, title) for title in self.widgets.panels} | {
            "Tale": self._tale,
            "Scenes": self._scenes,
            "Party": self._party,
            "Journal": self._journal,
            "Rules": self._rules,
        }

    def _show_tabs(self) -> None:
        """While the Dealer is automated, the tale's tab stands in for the Dealer's own."""
        dealers = ("Tale",) if self.laptop.view.story.tale else (*self.widgets.panels, "Scenes")
        self.tabs.offer((*dealers, *FOR_EVERYONE))

    def _dealers(self, title: str) -> QWidget:
        if isinstance(panel := self.widgets.panels[title](self.laptop), BaseCallPanel):
            if self.widgets.prepare_panel:
                KeepButton(panel)
            panel.go.clicked.connect(self._hand_over_keys)
        return panel

    def _tale(self) -> QWidget:
        from gui.play.tale.panel import TalePanel

        panel = TalePanel(self.laptop)
        panel.replay_wanted.connect(self.replay_wanted)
        panel.another_wanted.connect(self.solo_wanted)
        self.bots.ended.connect(panel.renew)
        return panel

    def _scenes(self) -> QWidget:
        from gui.play.scenes.panel import ScenesPanel

        panel = ScenesPanel(self.laptop, self.widgets)
        panel.prepared.called.connect(self._referee)
        chooser = panel.improvised.picture
        picture = FormValue(
            lambda: b64encode(chooser.picture or b"").decode(),
            lambda text: chooser.display(b64decode(text)),
        )
        if FormDraft(
            panel.improvised, "scene", lambda: self.laptop.session.path, picture=picture
        ).was_resumed:
            panel.way.choose("improvised")
        return panel

    def _referee(self) -> None:
        """The scenes are covered during a challenge, and the Dealer's say in it is in Call."""
        self._is_refereeing = self.laptop.view.is_under_way
        if self._is_refereeing:
            self.tabs.turn_to(next(iter(self.widgets.panels)))

    def _party(self) -> QWidget:
        from gui.panels.party import PartyPanel

        return PartyPanel(self.laptop, self.widgets)

    def _journal(self) -> QWidget:
        from gui.panels.journal.panel import JournalPanel

        panel = JournalPanel(self.laptop)
        panel.rule_wanted.connect(self.show_rule)
        panel.export_wanted.connect(self.export_wanted)
        return panel

    def _rules(self) -> QWidget:
        from gui.panels.rules.panel import RulesPanel

        return RulesPanel(self.laptop)

    def _lay_out(self) -> None:
        self.side = Sidebar(self.tabs, self.narration)
        self._foot = boxed(row(self.bar, self.side.handle, spacing=0))
        self._grid = QGridLayout()
        self._grid.setSpacing(0)
        self._grid.addLayout(column(self.greeting, self.handout, spacing=0), 0, 0)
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
        view = self.laptop.view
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
            self.laptop.put_down()
            self.table.setFocus()
            self._settle_side()
        elif event.key() in ENTER and self._is_in_bar():
            self.table.keyboard.confirmed.emit()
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
        elif isinstance(panel, BaseCallPanel) and not self.laptop.view.awaited:
            self.side.bring_out()
            panel.go.setFocus()

    def _follow(self, update: Update) -> None:
        self.question.hide()
        self._show_tabs()
        if self._is_refereeing and not update.view.is_under_way:
            self._is_refereeing = False
            if self.tabs.title == next(iter(self.widgets.panels)):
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
        if self.laptop.view.awaited:
            self.table.setFocus()

    def _begin_tale(self, letter: str) -> None:
        tale = self.narration.tale
        self.side.bring_out()
        tale.setFocus()
        tale.end(False)
        tale.insert(letter)

    def _turned_to(self, tab: int) -> None:
        if self.tabs.tabText(tab) not in FOR_EVERYONE:
            self.laptop.make_way_for_dealer()

    def _ask_say_so(self, actions: int) -> None:
        view = self.laptop.view
        if view.story.tale:
            cost, consent = "It turns this run into practice.", "Take it back"
        else:
            cost = f"It needs the {view.dealer_title}’s say-so, and goes in the journal."
            consent = f"The {view.dealer_title} agrees"
        first = shorten(self.laptop.session.summary(actions), 60, placeholder="…").rstrip(".")
        many = f"Going back {counted(actions, 'action')}, to before “{first}”,"
        what = "That" if view.story.tale else f"Undoing “{first}”" if actions == 1 else many
        self.question.say(
            f"{what} would take back something that has been seen. {cost}",
            {consent: lambda: self.laptop.undo(actions, say_so=True), "Leave it": None},
        )
        self.question.buttons["Leave it"].setFocus()

    def _question_look(self, look: Callable[[], None]) -> None:
        """The question does not take the keys, so that no habit of a player's can answer it."""
        title = self.laptop.view.dealer_title
        self.question.say(
            f"A look at the {title}’s hand and secrets is out of turn, and goes in the journal.",
            {f"I am the {title}": look, "Leave it": None},
        )

    def _browse(self, zone: str) -> None:
        style = self.table.felt.sprites.style
        DiscardsPopup(self.table, self.laptop.view, zone, style).show()
