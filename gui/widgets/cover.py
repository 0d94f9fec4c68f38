"""The Dealer's secrets are covered as a hand is: they show only while the Dealer's cards are up."""

from PySide6.QtWidgets import QWidget

from engine.audience import DEALER
from gui.controller import Controller
from gui.widgets.controls import Button, column


def players_have_the_laptop(controller: Controller) -> bool:
    """A player's hand is up, or is about to be, or the window has changed screen."""
    if controller.holder:
        return controller.holder != DEALER
    return controller.is_exposed or any(seat != DEALER for seat in controller.view.awaited)


class Cover(QWidget):
    """A ``light`` one also lifts by itself while no player has the laptop."""

    def __init__(
        self, controller: Controller, secret: QWidget, what: str, *, light: bool = False
    ) -> None:
        super().__init__()
        self._controller, self.secret, self._is_light = controller, secret, light
        text = f"{controller.view.dealer_title} only: show {what}"
        self.button = Button(text, lambda: controller.pick_up(DEALER))
        self.setLayout(column(self.button, secret))
        controller.updated.connect(self._follow)
        self._follow()

    def _follow(self) -> None:
        table = self._controller
        is_open = not players_have_the_laptop(table) if self._is_light else table.holder == DEALER
        self.secret.setVisible(is_open)
        self.button.setVisible(not is_open)
