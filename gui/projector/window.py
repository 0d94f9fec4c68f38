"""The projector: the table as the public sees it, in a window of its own."""

from typing import Any

from PySide6.QtCore import Qt, QTimer, Signal
from PySide6.QtGui import QCloseEvent, QColor, QImage, QPainter, QPaintEvent
from PySide6.QtWidgets import QApplication, QStackedLayout, QWidget

from engine.content.settings import Look
from engine.core.audience import PUBLIC
from engine.core.views import View
from gui import fonts, theme
from gui.handouts.display import WallOverlay
from gui.presenter.public_table import public_model
from gui.presenter.session import Session, Update
from gui.presenter.table_model import TableModel
from gui.projector.scene import ProjectorScene
from gui.table.geometry import Box
from gui.table.render.items import Felt, Lettering
from gui.table.view import TableView

_STALE_MS = 30_000
"""How long the cards of a finished challenge stay, if nobody tells how it went."""
_TURN_MS = 8_000
"""And those of a turn in a fight, where somebody else is about to act."""


class ProjectorWindow(QWidget):
    """Has no controls, and never takes the keyboard from the laptop."""

    closed = Signal()

    def __init__(self) -> None:
        super().__init__(None, Qt.WindowType.Window | Qt.WindowType.WindowDoesNotAcceptFocus)
        self.setAttribute(Qt.WidgetAttribute.WA_ShowWithoutActivating)
        self.setAttribute(Qt.WidgetAttribute.WA_QuitOnClose, False)
        self.setWindowTitle("The table")
        self.setMinimumSize(480, 270)
        self.table: _PublicTable | None = None
        self._is_blank = False
        self._blank, self._between, self._poster = _Blank(), _BetweenGames(), _Poster()
        self._pages = QStackedLayout(self)
        self._pages.addWidget(self._between)
        self._pages.addWidget(self._blank)
        self._pages.addWidget(self._poster)

    def follow(self, session: Session | None) -> None:
        if self.table:
            self._pages.removeWidget(self.table)
            self.table.leave()
        self.table = _PublicTable(session) if session else None
        if self.table:
            self._pages.addWidget(self.table)
        self.blank(self._is_blank)

    def blank(self, is_blank: bool) -> None:
        self._is_blank = is_blank
        page = self._poster if self._poster.picture else self.table or self._between
        self._pages.setCurrentWidget(self._blank if is_blank else page)

    def post(self, picture: QImage | None) -> None:
        """Show that in the table’s place."""
        self._poster.picture = picture
        self._poster.update()
        self.blank(self._is_blank)

    def closeEvent(self, event: QCloseEvent) -> None:
        super().closeEvent(event)
        self.closed.emit()


class _PublicTable(TableView):
    def __init__(self, session: Session) -> None:
        super().__init__(public_model(session, session.view(session.projector)), ProjectorScene)
        self._session = session
        self.handout = WallOverlay(session.handouts, self)
        self.staleness = QTimer(self, singleShot=True, interval=_STALE_MS)
        self.staleness.timeout.connect(self._look_afresh)
        self.staleness.start()
        self.setAccessibleName("The public table")
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        session.published.connect(self._follow)
        session.projector_changed.connect(self._look_afresh)
        session.noted.connect(self._reword)

    def _follow(self, update: Update) -> None:
        viewer = self._session.projector
        self._show(update if viewer == PUBLIC else self._session.update_for(viewer))

    def _look_afresh(self) -> None:
        self._show(Update(self._session.view(self._session.projector)))

    def _reword(self) -> None:
        """A tale may have been corrected, or struck out."""
        if self._model(self.felt.model.view).caption != self.felt.model.caption:
            self._look_afresh()

    def _show(self, update: Update) -> None:
        view, was = update.view, self.felt.model.view
        if (view.result, view.picture) != (was.result, was.picture):
            self.staleness.start(_TURN_MS if view.is_under_way else _STALE_MS)
        self.present(update, self._model(view))

    def _model(self, view: View[Any]) -> TableModel:
        return public_model(self._session, view, is_stale=not self.staleness.isActive())

    def leave(self) -> None:
        self._session.published.disconnect(self._follow)
        self._session.projector_changed.disconnect(self._look_afresh)
        self._session.noted.disconnect(self._reword)
        self.deleteLater()


class _Blank(QWidget):
    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.fillRect(self.rect(), QColor(theme.BLANK))


class _Poster(QWidget):
    picture: QImage | None = None

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.fillRect(self.rect(), QColor(theme.ROOM))
            if self.picture:
                place = self.picture.rect()
                place.setSize(place.size().scaled(self.size(), Qt.AspectRatioMode.KeepAspectRatio))
                place.moveCenter(self.rect().center())
                painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
                painter.drawImage(place, self.picture)


class _BetweenGames(QWidget):
    def paintEvent(self, event: QPaintEvent) -> None:
        whole = Box(0, 0, self.width(), self.height())
        u = min(whole.width / 960, whole.height / 540)
        title = QApplication.applicationName()
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.fillRect(self.rect(), QColor(theme.ROOM))
            Felt(whole, Look().felt, 11 * u).paint(painter)
            Lettering(whole, title, 64 * u, 14 * u, family=fonts.DISPLAY, bold=True).paint(painter)
