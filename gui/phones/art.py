"""Pictures for phones, from the table’s own painter. Each depends on its address alone."""

from collections.abc import Callable
from functools import lru_cache, partial

from PySide6.QtCore import QRectF, QSize, Qt
from PySide6.QtGui import QImage, QPainter

from engine.content.pictures import PictureRefused
from engine.content.settings import Look
from engine.core.chips import Chip
from engine.core.decks import DECKS
from gui import pictures
from gui.presenter.likenesses import Likeness
from gui.table.art import CardStyle, paint_card, paint_chip
from gui.table.art.likenesses import likeness_image
from gui.table.art.omens import paint_omen

_CARD, _CHIP, _PICTURE = QSize(224, 320), QSize(96, 96), QSize(900, 900)
_FACE, _FACE_RATIO = 48, 3
_QUALITY = 82

_Painter = Callable[[QPainter, QRectF], None]


class Art:
    def __init__(self, style: CardStyle) -> None:
        deck = DECKS[style.deck]
        self._painters: dict[str, tuple[QSize, _Painter]] = {
            **{
                f"card/{card or 'back'}": (_CARD, partial(paint_card, card=card, style=style))
                for card in (None, *deck.pack)
            },
            **{
                f"omen/{name}": (_CARD, partial(paint_omen, name=name, style=style))
                for name in deck.omens
            },
            **{f"chip/{chip}": (_CHIP, partial(paint_chip, chip=chip)) for chip in Chip},
        }
        self._painted: dict[str, bytes] = {}

    def painted(self, address: str) -> bytes | None:
        if address in self._painters and address not in self._painted:
            size, paint = self._painters[address]
            image = QImage(size, QImage.Format.Format_ARGB32_Premultiplied)
            image.fill(Qt.GlobalColor.transparent)
            with QPainter(image) as painter:
                paint(painter, QRectF(image.rect()))
            self._painted[address] = pictures.encoded(image, b"webp", _QUALITY)
        return self._painted.get(address)


@lru_cache(maxsize=16)
def shrunk(picture: bytes, *, is_handout: bool) -> bytes | None:
    """One of the campaign’s, at a phone’s size. A handout is larger, to bear pinching."""
    room = _PICTURE * 2 if is_handout else _PICTURE
    try:
        return pictures.encoded(pictures.shown(picture, room), b"webp", _QUALITY)
    except PictureRefused:
        return None


@lru_cache(maxsize=32)
def face(likeness: Likeness, look: Look) -> bytes:
    return pictures.encoded(likeness_image(likeness, look, _FACE, _FACE_RATIO), b"webp", _QUALITY)
