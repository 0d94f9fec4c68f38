"""The Dealer's secrets are covered as a hand is: they show only while the Dealer's cards are up."""

from PySide6.QtWidgets import QWidget

from engine.core.audience import DEALER
from gui.controls.widgets import Button, column
from gui.presenter.hot_seat import HotSeat


def players_have_the_laptop(laptop: HotSeat) -> bool:
    """A player's hand is up, or is about to be, or the window has changed screen."""
    if laptop.can_put_down:
        return laptop.holder != DEALER
    awaited = laptop.view.awaited.keys() - laptop.session.on_phones
    return laptop.is_exposed or bool(awaited - {DEALER})


class Cover(QWidget):
    """A ``light`` one also lifts by itself while no player has the laptop."""

    def __init__(self, laptop: HotSeat, secret: QWidget, what: str, *, light: bool = False) -> None:
        super().__init__()
        self._laptop, self.secret, self._is_light = laptop, secret, light
        text = f"{laptop.view.dealer_title} only: show {what}"
        self.button = Button(text, laptop.ask_for_dealers_hand)
        self.setLayout(column(self.button, secret))
        laptop.updated.connect(self._follow)
        self._follow()

    def _follow(self) -> None:
        laptop = self._laptop
        is_open = not players_have_the_laptop(laptop) if self._is_light else laptop.holder == DEALER
        self.secret.setVisible(is_open)
        self.button.setVisible(not is_open)
