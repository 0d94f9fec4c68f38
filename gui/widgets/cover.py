"""The Dealer's secrets are covered as a hand is: they show only while the Dealer's cards are up."""

from PySide6.QtWidgets import QWidget

from engine.audience import DEALER
from gui.controller import Controller
from gui.widgets.controls import Button, column


class Cover(QWidget):
    def __init__(self, controller: Controller, secret: QWidget, what: str) -> None:
        super().__init__()
        self._controller, self.secret = controller, secret
        text = f"{controller.view.dealer_title} only: show {what}"
        self.button = Button(text, lambda: controller.pick_up(DEALER))
        self.setLayout(column(self.button, secret))
        controller.updated.connect(self._follow)
        self._follow()

    def _follow(self) -> None:
        is_open = self._controller.holder == DEALER
        self.secret.setVisible(is_open)
        self.button.setVisible(not is_open)
