"""The window's menus and their shortcuts."""

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtGui import QAction, QKeySequence
from PySide6.QtWidgets import QMenu

from engine.registry import GAMES
from gui.preferences import preferences
from gui.projector.menu import ProjectorMenu
from gui.system.keys import DEALERS_HAND
from gui.system.platform_fixes import IS_MAC

if TYPE_CHECKING:
    from gui.window.main_window import Window

Keys = QKeySequence.StandardKey


class Menus:
    def __init__(self, window: "Window") -> None:
        self._window, self._at_table = window, list[QAction]()
        bar = window.menuBar()

        file = bar.addMenu("&File")
        self._add(file, "&New campaign…", window.show_new_campaign, Keys.New)
        self._add(file, "&Open…", window.files.choose, Keys.Open)
        self._add(file, "Save a &copy…", window.files.save_copy, "Ctrl+Shift+S", at_table=True)
        self._add(file, "&Export the story…", window.export, "Ctrl+E", at_table=True)
        file.addSeparator()
        self._add(file, "Close to the &library", window.show_library, Keys.Close, at_table=True)
        self._add(file, "&Quit", window.close, "Ctrl+Q").setMenuRole(QAction.MenuRole.QuitRole)

        edit = bar.addMenu("&Edit")
        self._add(edit, "&Undo", self._undo, Keys.Undo, at_table=True)
        self._add(edit, "&Redo", lambda: window.laptop.redo(), Keys.Redo, at_table=True)
        edit.addSeparator()
        choose = self._add(edit, "&Preferences…", self._show_preferences, "Ctrl+,")
        choose.setMenuRole(QAction.MenuRole.PreferencesRole)

        self.dealer = bar.addMenu("&Dealer")
        self.dealer.addAction("…")  # macOS would hide an empty menu, which then never fills.
        self.dealer.aboutToShow.connect(self._list_rulings)
        self._at_table.append(self.dealer.menuAction())

        view = bar.addMenu("&View")
        self.open_hands = self._add(view, "&Open hands", self._toggle_open_hands, "Ctrl+Shift+O")
        self.open_hands.setCheckable(True)
        self.open_hands.setChecked(preferences().now.open_hands)
        self.projected_hands = self._add(
            view, "Open hands on the &wall too", self._toggle_projected_hands
        )
        self.projected_hands.setCheckable(True)
        view.aboutToShow.connect(self._tick_projected_hands)
        self._hand = self._add(view, "", self._ask_for_hand, DEALERS_HAND, at_table=True)
        self.coach = self._add(view, "The &coach’s odds", self._toggle_coach, "Ctrl+Shift+C")
        self.coach.setCheckable(True)
        self._tick_coach()
        view.aboutToShow.connect(self._tick_coach)  # Play solo can change it too.
        self._add(view, "&Table or panels", window.switch_focus, "F6", at_table=True)
        full_screen = Keys.FullScreen if IS_MAC else "F11"  # There, F11 shows the desktop.
        self._add(view, "&Full screen", window.toggle_full_screen, full_screen)

        bar.addMenu(ProjectorMenu(window.projector, bar))
        bar.addMenu(window.phones)

        self.help = bar.addMenu("&Help")
        self._add(self.help, "&Rules of this game", window.show_rules, "F1", at_table=True)
        lessons = self.help.addMenu("&Learn to play")
        for name, game in GAMES.items():
            if game.has_kit:
                self._add(lessons, game.title, partial(window.show_lesson, name))
        self._add(self.help, "&Keys", self._show_shortcuts, "Ctrl+/")
        self._add(self.help, "&About", self._show_about).setMenuRole(QAction.MenuRole.AboutRole)

    def follow(self, dealer_title: str | None) -> None:
        """Enable what needs a campaign, given its Dealer's title, or with None disable it."""
        for action in self._at_table:
            action.setEnabled(dealer_title is not None)
        self.dealer.setTitle(f"&{dealer_title or 'Dealer'}")
        self._hand.setText(f"The {dealer_title or 'Dealer'}’s &hand")

    def _add(
        self,
        menu: QMenu,
        text: str,
        then: Callable[[], object],
        keys: QKeySequence.StandardKey | str = "",
        *,
        at_table: bool = False,
    ) -> QAction:
        action = menu.addAction(text)
        action.setShortcuts([QKeySequence(keys)] if isinstance(keys, str) else keys)
        action.triggered.connect(lambda: then())
        if at_table:
            self._at_table.append(action)
        return action

    def _undo(self) -> None:
        laptop = self._window.laptop
        if laptop.session.handouts.was_just_removed:
            laptop.session.handouts.put_back()
        else:
            laptop.undo()

    def _toggle_open_hands(self) -> None:
        preferences().change(open_hands=self.open_hands.isChecked())

    def _tick_projected_hands(self) -> None:
        play = self._window.play
        self.projected_hands.setEnabled(bool(play and play.laptop.open_hands))
        self.projected_hands.setChecked(bool(play and play.session.projector.open_hands))

    def _toggle_projected_hands(self) -> None:
        self._window.laptop.project_hands(shown=self.projected_hands.isChecked())

    def _ask_for_hand(self) -> None:
        if self._window.play:
            self._window.play.ask_for_dealers_hand()

    def _tick_coach(self) -> None:
        self.coach.setChecked(preferences().now.coach)

    def _toggle_coach(self) -> None:
        preferences().change(coach=not preferences().now.coach)

    def _show_preferences(self) -> None:
        from gui.window.preferences_dialog import PreferencesDialog

        PreferencesDialog(self._window).open()

    def _show_shortcuts(self) -> None:
        from gui.window.shortcuts_sheet import ShortcutsSheet

        ShortcutsSheet(self._window).open()

    def _show_about(self) -> None:
        from gui.window.about import AboutDialog

        AboutDialog(self._window).open()

    def _list_rulings(self) -> None:
        from gui.panels.action_buttons import fill_menu
        from gui.presenter.rulings import rulings

        self.dealer.clear()
        for inner in self.dealer.findChildren(QMenu):
            inner.deleteLater()
        laptop = self._window.laptop
        seat_dealer = self._seat_dealer if laptop.rules.has_kit else None
        fill_menu(self.dealer, rulings(laptop.view, seat_dealer), laptop)

    def _seat_dealer(self) -> None:
        from gui.solo.seating_dialog import SeatingDialog

        SeatingDialog(self._window, self._window.laptop).open()
