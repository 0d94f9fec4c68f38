from pathlib import Path

from PySide6.QtGui import QImage, QPainter

from gui.table.art.icon import paint_icon
from tests.gui.art.pictures import painted, unlikeness


def test_the_icon_file_shows_what_the_window_paints():
    saved = QImage(str(Path(__file__).parents[3] / "assets" / "icon.png"))
    assert (saved.width(), saved.height(), saved.pixelColor(0, 0).alpha()) == (512, 512, 0)
    shown = painted(QPainter.drawImage, saved, height=512, aspect=1)
    assert unlikeness(shown, painted(paint_icon, height=512, aspect=1)) < 0.002
