"""The projector: the table as the public sees it, in a window of its own or as a picture."""

from typing import Any

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QCloseEvent, QColor, QImage, QPainter, QPaintEvent
from PySide6.QtWidgets import QApplication, QStackedLayout, QWidget

from engine.campaign import Campaign
from engine.content.settings import Look
from engine.core.audience import PUBLIC
from engine.core.views import View
from engine.recap.last_time import is_fresh_evening, last_time
from gui import fonts, theme
from gui.handouts.display import WallOverlay
from gui.preferences import preferences
from gui.presenter.felt import Draft
from gui.presenter.game import presenter_of
from gui.presenter.hand_order import HandOrder
from gui.presenter.session import Session, Update
from gui.presenter.table_model import TableModel
from gui.table.geometry import Box
from gui.table.render.items import Felt, Lettering
from gui.table.scene import TableScene
from gui.table.view import TableView


def public_model(source: Campaign | Session, view: View[Any], picture: bytes | None) -> TableModel:
    """With no seat at the front and no draft, nothing of the laptop's can get in."""
    game = presenter_of(source.rules.name)
    journal, story = source.journal, view.story
    is_recalling = story.evening_over or is_fresh_evening(journal, story)
    last = next(journal.latest(), None)
    return TableModel(
        view,
        game.felt(view, Draft()),
        source.setting.look,
        source.name,
        picture,
        hands=HandOrder(view.deck, aces_low=game.aces_low).hands_in(view),
        recalled=last_time(journal, story) if is_recalling else (),
        is_boasting=last is not None and last.kind == "boast",
        has_phones=isinstance(source, Session) and bool(source.on_phones),
    )


def scene_of(campaign: Campaign, width: int, height: int) -> TableScene:
    view = campaign.view()
    key = view.story.scene and view.story.scene.picture
    scene = TableScene(public_model(campaign, view, campaign.pictures.get(key) if key else None))
    scene.fit(width, height, 1, preferences().now)
    return scene


def snapshot(campaign: Campaign, width: int = 1920, height: int = 1080) -> QImage:
    """What the projector would show. It needs no display."""
    if QApplication.instance() is None:
        QApplication(["jokers-in", "-platform", "offscreen"])
    scene, image = (
        scene_of(campaign, width, height),
        QImage(width, height, QImage.Format.Format_RGB32),
    )
    with QPainter(image) as painter:
        scene.render(painter)
    return image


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
        view = session.view(session.projector)
        super().__init__(public_model(session, view, session.picture(view)))
        self._session = session
        self.handout = WallOverlay(session.handouts, self)
        self.setAccessibleName("The public table")
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        session.published.connect(self._follow)
        session.projector_changed.connect(self._look_afresh)

    def _follow(self, update: Update) -> None:
        viewer = self._session.projector
        self._show(update if viewer == PUBLIC else self._session.update_for(viewer))

    def _look_afresh(self) -> None:
        self._show(Update(self._session.view(self._session.projector)))

    def _show(self, update: Update) -> None:
        session, view = self._session, update.view
        self.present(update, public_model(session, view, session.picture(view)))

    def leave(self) -> None:
        self._session.published.disconnect(self._follow)
        self._session.projector_changed.disconnect(self._look_afresh)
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
