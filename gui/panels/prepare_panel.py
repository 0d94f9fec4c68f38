"""A dealer panel put to making a challenge ready, for players who will be chosen later."""

from typing import Any

from PySide6.QtWidgets import QWidget

from gui.panels.call_panel import BaseCallPanel
from gui.presenter.hot_seat import HotSeat


class BasePreparePanel(BaseCallPanel):
    """A game lists this before its own call panel, and leaves out the choice of who."""

    def __init__(self, laptop: HotSeat) -> None:
        super().__init__(laptop)
        self.go_label = "Make it ready"

    def fill(self, ready: Any) -> None:
        """Show a ready challenge. Raises ``Refused`` if this table could not call it."""
        raise NotImplementedError

    def reminder(self, view: Any) -> str:
        return ""


def box_of(control: QWidget) -> QWidget:
    """The widget that holds a control and its caption."""
    box = control.parentWidget()
    assert box
    return box
