"""What a screen reader is told as the table changes."""

from PySide6.QtGui import QAccessible, QAccessibleAnnouncementEvent
from PySide6.QtWidgets import QWidget

from gui.presenter.prompts import prompt
from gui.presenter.table_model import TableModel

_STOPS = tuple(".!?…”")


class Announcer:
    """The table’s description holds all that stands. Only what is new is said aloud."""

    def __init__(self, table: QWidget) -> None:
        self._table = table
        self._standing: list[str] = []

    def follow(self, model: TableModel) -> None:
        before, self._standing = self._standing, _passages(model)
        self._table.setAccessibleDescription(" ".join(self._standing))
        if news := [passage for passage in self._standing if passage not in before]:
            self.say(" ".join(news))

    def say(self, words: str) -> None:
        QAccessible.updateAccessibility(QAccessibleAnnouncementEvent(self._table, words))


def _passages(model: TableModel) -> list[str]:
    felt, result, scene = model.felt, model.view.result, model.view.story.scene
    passages = (
        [scene.title] if scene else [],
        [felt.challenge, felt.terms],
        [felt.preview],
        [result.headline, *result.reasons] if result else [],
        [felt.telling],
        [prompt(model)],
    )
    return [" ".join(map(_stopped, filter(None, lines))) for lines in passages if any(lines)]


def _stopped(line: str) -> str:
    """A voice pauses only at a stop, and headings have none."""
    return line if line.endswith(_STOPS) else f"{line}."
