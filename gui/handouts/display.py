"""The handout that is on show, as the wall has it."""

from PySide6.QtCore import QEvent, QObject, QPointF, QRectF, QSizeF, Qt
from PySide6.QtGui import QColor, QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QWidget

from gui import theme
from gui.handouts.sheets import Sheet, shared_sheet
from gui.presenter.handouts import Framing, Handouts

_FIT = Qt.AspectRatioMode.KeepAspectRatio
_SAFE = 0.9
"""The share of a screen that no television crops."""
_RING = 0.045
"""The pointer's radius, as a share of the screen's height."""


class Display(QWidget):
    """Call :meth:`follow` at each change."""

    def __init__(self, handouts: Handouts, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self.handouts = handouts
        self.sheet: Sheet | None = None
        self.setAttribute(Qt.WidgetAttribute.WA_OpaquePaintEvent)

    def follow(self) -> None:
        handout = self.handouts.on_show
        self.sheet = shared_sheet(handout, self.handouts.picture(handout)) if handout else None
        self.update()

    @property
    def stage(self) -> QRectF:
        """As much of the widget as has the wall's shape, so that both show the same."""
        stage = QRectF(self.rect())
        if wall := self.handouts.wall:
            stage.setSize(QSizeF(*wall).scaled(stage.size(), _FIT))
            stage.moveCenter(QRectF(self.rect()).center())
        return stage

    def place(self, sheet: Sheet, framing: Framing) -> QRectF:
        """Where the whole sheet lies. No edge comes further in than the safe part of the stage."""
        stage = self.stage
        safe = stage.size() * _SAFE
        size = sheet.size.scaled(safe, _FIT) * framing.zoom
        x, y = framing.centre
        shift = QPointF(
            _shift(x, size.width(), safe.width()), _shift(y, size.height(), safe.height())
        )
        place = QRectF(QPointF(), size)
        place.moveCenter(stage.center() + shift)
        return place

    def ring(self, sheet: Sheet) -> QRectF | None:
        """Where the Dealer is pointing."""
        if self.handouts.pointer is None:
            return None
        place, (x, y) = self.place(sheet, self.handouts.framing), self.handouts.pointer
        ring = QRectF(QPointF(), QSizeF(2, 2) * _RING * self.stage.height())
        ring.moveCenter(place.topLeft() + QPointF(x * place.width(), y * place.height()))
        return ring

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.fillRect(self.rect(), QColor(theme.BLANK))
            painter.fillRect(self.stage, QColor(theme.ROOM))
            if not (sheet := self.sheet):
                return
            framing = self.handouts.framing
            painter.setClipRect(self.stage)
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            sheet.paint(painter, self.place(sheet, framing), framing.page)
            if ring := self.ring(sheet):
                for colour, share in ((theme.ROOM, 0.17), (theme.POINTER, 0.1)):  # On any ground.
                    painter.setPen(QPen(QColor(colour), share * ring.width()))
                    painter.drawEllipse(ring)


class WallOverlay(Display):
    """Covers the projector's table while a handout is on show. It looks after itself."""

    def __init__(self, handouts: Handouts, table: QWidget) -> None:
        super().__init__(handouts, table)
        self.setAccessibleName("The handout")
        self.hide()
        table.installEventFilter(self)

    def follow(self) -> None:
        super().follow()
        self.setVisible(self.sheet is not None)
        self.raise_()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        kind, handouts = event.type(), self.handouts
        if kind == QEvent.Type.Hide:
            handouts.changed.disconnect(self.follow)
            handouts.reframed.disconnect(self.follow)
            handouts.fit_wall(None)
        elif kind in (QEvent.Type.Show, QEvent.Type.Resize) and isinstance(watched, QWidget):
            self.setGeometry(watched.rect())
            if watched.isVisible():
                handouts.changed.connect(self.follow, unique=True)
                handouts.reframed.connect(self.follow, unique=True)
                handouts.fit_wall((self.width(), self.height()))
        return False


def _shift(centre: float, length: float, room: float) -> float:
    slack = max(0, length - room) / 2
    return max(-slack, min(slack, (0.5 - centre) * length))
