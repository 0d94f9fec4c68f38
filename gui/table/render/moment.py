"""A moment: a band across the table, with a large face and a few large words."""

from dataclasses import dataclass

from PySide6.QtGui import QPainter

from gui import fonts, theme
from gui.presenter.moments import Moment
from gui.table.geometry import Box
from gui.table.render.canvas import Canvas
from gui.table.render.items import LEFT, Piece, Plaque
from gui.table.sprites import IN_HAND


@dataclass(frozen=True)
class Group(Piece):
    """Pieces that are painted as one, so as to fade as one."""

    pieces: tuple[Piece, ...]

    def paint(self, painter: QPainter) -> None:
        for piece in self.pieces:
            piece.paint(painter)


def moment_band(canvas: Canvas, moment: Moment) -> Group:
    band, u = canvas.layout.moment, canvas.layout.unit
    colour = theme.LOSS if moment.is_fall else theme.ACCENT
    canvas.add(Plaque(band, 0, theme.ROOM))
    for edge, _ in (band.cut_top(3 * u), band.cut_bottom(3 * u)):
        canvas.add(Plaque(edge, 0, colour))
    room = band.inset(band.width * 0.08, band.height * 0.1)
    side = min(room.height, room.width * 0.55 / max(1, len(moment.who)))
    for who in moment.who:
        place, room = room.cut_left(side, 14 * u)
        canvas.face(Box.around(*place.centre, side, side), who, is_grey=moment.is_fall)
    room, title = room.cut_left(14 * u)[1], canvas.title_face
    if moment.words:
        heading, words = room.cut_top(room.height * 0.26)
        canvas.write(heading, moment.headline, 30, colour=colour, align=LEFT, family=title)
        canvas.write(words, moment.words, 36, align=LEFT, family=fonts.DISPLAY)
    else:
        canvas.write(room, moment.headline, 58, align=LEFT, family=title, bold=True)
    return Group(band, tuple(canvas.pieces), z=IN_HAND + 1)
