"""Choosing a drill, in sight of how each has gone. All else starts chosen, so one click deals."""

from collections.abc import Callable
from contextlib import suppress
from datetime import date
from functools import partial
from typing import Any

from pydantic import ValidationError
from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QFrame

from engine.content.errors import StorageError
from engine.content.settings import Setting
from engine.core.command import Refused
from engine.core.decks import DeckName
from engine.core.levels import Level
from engine.core.seats import Sheet
from engine.kit.drill import Drill
from engine.registry import GAMES
from engine.ruleset import ruleset
from engine.solo.practice.deals import Practice
from engine.solo.practice.progress import Progress, load_progress
from engine.solo.record import load_record
from engine.storage.settings import settings_for
from engine.text.prose import counted
from gui import theme
from gui.controls.page import Page
from gui.controls.pickers import Dropdown, Picker
from gui.controls.widgets import Button, captioned, column, label, restyle, row, scrolled
from gui.practice.charts import ProgressCharts
from gui.practice.hero_dialog import HeroDialog
from gui.practice.remembered import recall, remember
from gui.setting_editor.preview import SettingPreview

_PREVIEW, _LEAST_FOR_PREVIEW = 130, 620


class _DrillCard(QFrame):
    def __init__(self, game: str, drill: type[Drill], deal: Callable[[], object]) -> None:
        super().__init__()
        self.setProperty("role", "drill")
        self.button, self.charts = Button(drill.title, deal), ProgressCharts()
        self.button.setProperty("deals", True)
        self.button.setAccessibleDescription(drill.goal)
        self._title, self.words = drill.title, label(drill.goal)
        self.words.setAlignment(Qt.AlignmentFlag.AlignTop)
        self.words.setMinimumHeight(2 * self.words.fontMetrics().lineSpacing())
        self._progress, fault = Progress(), label(role="refusal")
        try:
            self._progress = load_progress(game, drill.name)
        except StorageError as error:
            fault.setText(str(error))
        self.charts.plot(self._progress)
        layout = column(self.button, self.words, fault, self.charts, margin=8, spacing=4)
        layout.setStretchFactor(self.charts, 1)
        self.setLayout(layout)
        fault.setVisible(bool(fault.text()))

    def show_due(self, deck: DeckName) -> None:
        title, due = self._title, len(self._progress.due(deck, date.today()))
        self.button.setText(f"{title} · {counted(due, 'puzzle')}" if due else title)


class PracticePage(Page):
    ready = Signal(Practice)
    cancelled = Signal()

    def __init__(self, game: str) -> None:
        super().__init__()
        self._game, self._settings = game, settings_for(game)
        self._heroes: list[Sheet] = []
        self.settings = Dropdown("Setting", dict(enumerate(s.name for s in self._settings)))
        self.heroes, self.alter = Dropdown[int]("Your character"), Button("Edit…", self._edit)
        self.alter.setAccessibleName("Edit your character")
        self.levels = Picker({level: level.title() for level in Level})
        drills = ruleset(game).kit.drills
        self.cards = {
            drill: _DrillCard(game, drill, partial(self._deal, drill)) for drill in drills
        }
        last = next((drill for drill in drills if drill.name == recall(game, "drill")), drills[0])
        choices = row(spacing=14)
        choices.addWidget(captioned("Setting", self.settings), 3)
        hero = row(self.heroes, self.alter)
        hero.setStretch(0, 1)
        choices.addWidget(captioned("Your character", hero), 4)
        choices.addWidget(captioned("Your opponent", self.levels), 4)
        cards = row(spacing=10)
        for card in self.cards.values():
            cards.addWidget(card, 1)
        self.preview = SettingPreview()
        self.preview.setFixedHeight(_PREVIEW)
        body = column(self.preview, choices, cards, spacing=8)
        body.setStretch(2, 1)
        self.lay_out(scrolled(body), self.cancelled.emit, partial(self._deal, last))
        self.heading.setText(f"Practice: {GAMES[game].title}")
        self.next.hide()
        restyle(self.cards[last].button, "role", "primary")
        self.cards[last].button.setFocus()
        self.settings.changed.connect(self._show_setting)
        self._recall()
        self._show_record()

    @property
    def setting(self) -> Setting[Any]:
        return self._settings[self.settings.currentIndex()]

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.preview.setVisible(self.height() >= theme.scaled(_LEAST_FOR_PREVIEW, self))
        super().resizeEvent(event)

    def _recall(self) -> None:
        level, name = recall(self._game, "level"), recall(self._game, "setting")
        self.levels.choose(next((each for each in Level if each == level), Level.REGULAR))
        self.settings.choose(next((n for n, s in enumerate(self._settings) if s.name == name), 0))
        self._show_setting()

    def _show_setting(self) -> None:
        self._heroes = list(self.setting.characters)
        self._list_heroes(0)
        self.preview.present(self.setting.name, self.setting.deck, self.setting.look)
        for card in self.cards.values():
            card.show_due(self.setting.deck)
        if self.setting.name == recall(self._game, "setting"):
            with suppress(ValidationError):
                self._choose_hero(
                    ruleset(self._game).sheet.model_validate_json(recall(self._game, "hero"))
                )

    def _choose_hero(self, hero: Sheet) -> None:
        if hero not in self._heroes:
            self._heroes = [hero, *self.setting.characters]
        self._list_heroes(self._heroes.index(hero))

    def _list_heroes(self, chosen: int) -> None:
        own = self.setting.characters
        names = (hero.name if hero in own else f"{hero.name} (your own)" for hero in self._heroes)
        self.heroes.offer(dict(enumerate(names)))
        self.heroes.choose(chosen)

    @property
    def _hero(self) -> Sheet | None:
        return self._heroes[self.heroes.currentIndex()] if self._heroes else None

    def _edit(self) -> None:
        dialog = HeroDialog(self, self.setting, self._hero)
        dialog.made.connect(self._choose_hero)
        dialog.open()

    def _show_record(self) -> None:
        try:
            record = load_record()
        except StorageError as error:
            self.fault.setText(str(error))
            return
        tallies = {level: record.tally(self._game, level) for level in Level}
        wins = [f"{lv.title()} {w} of {w + lost}" for lv, (w, lost) in tallies.items() if w or lost]
        restyle(self.fault, "role", "muted")
        self.fault.setText(f"Adventures won: {', '.join(wins)}." if wins else "")

    def _deal(self, drill: type[Drill]) -> None:
        setting, hero, level = self.setting, self._hero, self.levels.values[0]
        if hero is None:
            self._edit()
            return
        try:
            practice = Practice(drill, setting, hero, level)
        except Refused as refusal:
            restyle(self.fault, "role", "refusal")
            self.fault.setText(str(refusal))
            return
        choices = {"setting": setting.name, "hero": hero.model_dump_json(), "level": level.value}
        remember(self._game, drill=drill.name, **choices)
        self.ready.emit(practice)
