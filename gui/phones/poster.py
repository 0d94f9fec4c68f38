"""The QR code, and the poster of it that goes on the wall."""

import segno
from PySide6.QtCore import QRect, Qt
from PySide6.QtGui import QColor, QImage, QPainter

from gui import fonts, theme

_QUIET_ZONE = 4
_POSTER = QRect(0, 0, 1920, 1080)


def qr_code(address: str, side: int) -> QImage:
    """As near that size as whole pixels allow, so that no square is blurred."""
    rows = list(segno.make_qr(address, error="m").matrix_iter(border=_QUIET_ZONE))
    across = len(rows)
    pixels = bytes(0 if is_dark else 255 for row in rows for is_dark in row)
    image = QImage(pixels, across, across, across, QImage.Format.Format_Grayscale8).copy()
    return image.scaledToWidth(max(1, side // across) * across)


def short(address: str) -> str:
    return address.removeprefix("http://")


def poster(address: str, waiting: str) -> QImage:
    image = QImage(_POSTER.size(), QImage.Format.Format_RGB32)
    image.fill(QColor(theme.ROOM))
    code = qr_code(address, 600)
    with QPainter(image) as painter:

        def write(top: int, text: str, pixels: int, colour: str, family: str = fonts.BODY) -> None:
            painter.setFont(fonts.font(pixels, family=family, bold=True))
            painter.setPen(QColor(colour))
            line = QRect(96, top, _POSTER.width() - 192, round(pixels * 1.4))
            text = painter.fontMetrics().elidedText(text, Qt.TextElideMode.ElideRight, line.width())
            painter.drawText(line, Qt.AlignmentFlag.AlignCenter, text)

        write(70, "Scan this, and tap your character", 72, theme.TEXT, fonts.DISPLAY)
        painter.drawImage((_POSTER.width() - code.width()) // 2, 510 - code.height() // 2, code)
        write(835, short(address), 68, theme.ACCENT)
        write(950, waiting, 40, theme.MUTED)
    return image
