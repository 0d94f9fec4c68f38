"""Half-filled forms, which are put away when left and come back when next opened."""

import json
from collections import Counter
from collections.abc import Callable, Iterator
from contextlib import suppress
from functools import partial
from hashlib import sha256
from pathlib import Path
from typing import Any, NamedTuple

from PySide6.QtCore import QObject, QSettings
from PySide6.QtWidgets import QCheckBox, QLineEdit, QPlainTextEdit, QWidget

from engine.storage.paths import home
from gui.controls.pickers import Dropdown, Picker, Stepper
from gui.controls.tab_order import in_reading_order


class FormValue(NamedTuple):
    """How to read one of a form's answers as JSON can hold it, and how to give it again."""

    read: Callable[[], Any]
    give: Callable[[Any], object]


class FormDraft(QObject):
    """Make it once the form is as a newcomer would find it. It fills in what was left there."""

    def __init__(
        self,
        form: QWidget,
        name: str,
        campaign: Callable[[], Path] | None = None,
        **others: FormValue,
    ) -> None:
        """``campaign`` is asked each time, since one may move. ``others`` have no usual control."""
        super().__init__(form)
        self._form, self._name, self._campaign, self._others = form, name, campaign, others
        self._untouched = self._read()
        self._is_wanted = True
        self.was_resumed = self._resume()

    def put_away(self) -> None:
        """The form is being left."""
        if self._is_wanted and (answers := self._read()) != self._untouched:
            _store().setValue(self._key(), json.dumps(answers))
        self.discard()

    def discard(self) -> None:
        """The form has been sent in, or given up on purpose."""
        self._is_wanted = False

    def _resume(self) -> bool:
        store, key, left = _store(), self._key(), None
        with suppress(ValueError):
            left = json.loads(str(store.value(key, "")))
        if not isinstance(left, dict):
            return False
        store.remove(key)  # Or a crash would bring back what has since been told.
        for name, answer in self._answers():
            # The file may have been edited by hand, or written by another release.
            if type(was := left.get(name)) is type(now := answer.read()) and was != now:
                with suppress(ValueError):
                    answer.give(was)
        return True

    def _key(self) -> str:
        return f"{_digest(self._campaign() if self._campaign else '')}/{_digest(self._name)}"

    def _read(self) -> dict[str, Any]:
        return {name: answer.read() for name, answer in self._answers()}

    def _answers(self) -> Iterator[tuple[str, FormValue]]:
        yield from self._others.items()
        seen = Counter[str]()
        for control in in_reading_order(self._form):
            if answer := _answer_of(control):
                seen[name := f"{type(control).__name__} {control.accessibleName()}"] += 1
                yield f"{name} {seen[name]}", answer


def put_away_forms(screen: QWidget) -> None:
    for form in screen.findChildren(FormDraft):
        form.put_away()


def forget_forms(campaign: Path) -> None:
    """A new campaign may have the file name of one that was deleted."""
    _store().remove(_digest(campaign))


def _store() -> QSettings:
    return QSettings(str(home() / "drafts.ini"), QSettings.Format.IniFormat)


def _digest(name: object) -> str:
    return sha256(ascii(str(name)).encode()).hexdigest()[:16]


def _answer_of(control: QWidget) -> FormValue | None:
    match control:
        case QLineEdit():
            return FormValue(control.text, control.setText)
        case QPlainTextEdit():
            return FormValue(control.toPlainText, control.setPlainText)
        case QCheckBox():
            return FormValue(control.isChecked, control.setChecked)
        case Stepper():
            return FormValue(lambda: control.value, partial(_step, control))
        case Dropdown():
            return FormValue(control.currentText, partial(_select, control))
        case Picker():
            return FormValue(lambda: list(map(str, control.values)), partial(_pick, control))
    return None


def _step(stepper: Stepper, value: int) -> None:
    stepper.choose(value)
    stepper.changed.emit()


def _select(dropdown: Dropdown[Any], text: str) -> None:
    dropdown.setCurrentText(text)
    dropdown.changed.emit()


def _pick(picker: Picker[Any], names: list[str]) -> None:
    picker.choose(*(key for name in names for key in picker.buttons if str(key) == name))
    picker.changed.emit()
