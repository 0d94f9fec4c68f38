"""Forms for entries that are kept as JSON, and so may be half written."""

from collections.abc import Callable, Iterator, Mapping
from typing import Any

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QCheckBox, QWidget

from engine.core.model import NAME_LENGTH
from engine.text.prose import savable
from gui.controls.pickers import Picker, Stepper
from gui.controls.text_box import TextBox
from gui.controls.widgets import STRETCH, captioned, column, field, row

Entry = dict[str, Any]

TERMS = "Such as: ferryman, not enemy, clock"
_LONGEST_LIST = 10 * NAME_LENGTH


class EntryForm(QWidget):
    """It writes into its entry as it is filled."""

    changed = Signal()

    def __init__(self, entry: Entry) -> None:
        super().__init__()
        self._entry = entry
        self.setLayout(column(*self._parts(), spacing=8))

    def _parts(self) -> Iterator[QWidget]:
        raise NotImplementedError

    def _writer(self, key: str, read: Callable[[], object]) -> Callable[..., None]:
        def write(*_: object) -> None:
            self._entry[key] = read()
            self.changed.emit()

        return write

    def _line(self, key: str, caption: str, longest: int = NAME_LENGTH) -> QWidget:
        line = field(caption, longest)
        line.setText(self._entry.get(key, ""))
        line.textChanged.connect(self._writer(key, lambda: savable(line.text())))
        return captioned(caption, line)

    def _prose(self, key: str, caption: str) -> QWidget:
        passage = TextBox(caption, "")
        passage.fill(self._entry.get(key, ""))
        passage.box.setFixedHeight(74)
        passage.edited.connect(self._writer(key, lambda: passage.text))
        return passage

    def _words(self, key: str, caption: str, hint: str = TERMS) -> QWidget:
        """A list, typed with commas between."""
        line = field(caption, _LONGEST_LIST, hint)
        line.setText(", ".join(self._entry.get(key, ())))

        def typed() -> list[str]:
            return list(filter(None, map(savable, line.text().split(","))))

        line.textChanged.connect(self._writer(key, typed))
        return captioned(caption, line)

    def _flag(self, key: str, caption: str) -> QWidget:
        box = QCheckBox(caption)
        box.setChecked(self._entry.get(key, False))
        box.toggled.connect(self._writer(key, box.isChecked))
        return box

    def _number(self, key: str, caption: str, least: int, most: int) -> QWidget:
        stepper = Stepper(caption, least, most)
        stepper.choose(self._entry.get(key, least))
        stepper.changed.connect(self._writer(key, lambda: stepper.value))
        return captioned(caption, row(stepper, STRETCH))

    def _one_of(self, key: str, caption: str, options: Mapping[str, str]) -> QWidget:
        picker = Picker(options, columns=5)
        picker.choose(self._entry[key])
        picker.changed.connect(self._writer(key, lambda: picker.value))
        return captioned(caption, picker)

    def _some_of(self, key: str, caption: str, options: Mapping[str, str]) -> QWidget:
        picker = Picker(options, columns=5, several=True)
        picker.choose(*self._entry.get(key, ()))
        picker.changed.connect(self._writer(key, lambda: list(picker.values)))
        return captioned(caption, picker)
