"""The laptop's table, with the handout on show over it and a bar of controls above."""

from functools import partial

from PySide6.QtCore import QEvent, QObject, QSize
from PySide6.QtWidgets import QFrame, QGridLayout, QWidget

from engine.content.handouts import Handout
from gui.controls.widgets import Button, Caption, boxed, column, label, row
from gui.handouts.display import Display
from gui.handouts.viewer import STEP, Viewer
from gui.presenter.hot_seat import HotSeat

_PREVIEW = QSize(96, 54)


class OverTable(QWidget):
    """The handout gives way whenever the table gets the keys, so that nobody plays unseen."""

    def __init__(self, laptop: HotSeat, table: QWidget) -> None:
        super().__init__()
        self._laptop, self._table, self._handouts = laptop, table, laptop.session.handouts
        self._on_show: Handout | None = None
        self._scene = laptop.view.story.scene
        self.viewer, self.preview = Viewer(self._handouts), Display(self._handouts)
        self.preview.setFixedSize(_PREVIEW)
        self._status, self._page = Caption(), label(wrap=False)
        self._swap = Button("", lambda: self._cover(self.viewer.isHidden()))
        self._turning = boxed(
            row(
                _sign("‹", "The page before", partial(self.viewer.turn, -1)),
                self._page,
                _sign("›", "The next page", partial(self.viewer.turn, 1)),
            )
        )
        self._zooming = boxed(
            row(
                _sign("−", "Zoom out", partial(self.viewer.zoom, 1 / STEP)),
                _sign("+", "Zoom in", partial(self.viewer.zoom, STEP)),
                Button("Whole", self.viewer.show_whole),
                spacing=2,
            )
        )
        down = Button("Take down", self._handouts.take_down)
        controls = row(self.preview, self._status, self._turning, self._zooming, self._swap, down)
        controls.setContentsMargins(10, 4, 10, 4)
        controls.setStretch(1, 1)
        self.bar = QFrame()
        self.bar.setProperty("role", "banner")
        self.bar.setLayout(controls)
        pile = QGridLayout()
        for layer in (table, self.viewer):
            pile.addWidget(layer, 0, 0)
        self.setLayout(whole := column(self.bar, pile, spacing=0))
        whole.setStretch(1, 1)
        self.viewer.raise_()
        self.viewer.hide()
        self.bar.hide()
        table.installEventFilter(self)
        self._handouts.changed.connect(self._follow)
        self._handouts.reframed.connect(self._follow)
        laptop.updated.connect(self._follow_scene)
        laptop.session.closing.connect(self._close)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.FocusIn and self._on_show:
            self._cover(False)
        return False

    def _close(self) -> None:
        self._handouts.reframed.disconnect(self._follow)  # The wall may outlast this.

    def _follow_scene(self) -> None:
        """A new scene is set in order to be seen."""
        was, self._scene = self._scene, self._laptop.view.story.scene
        if self._on_show and was != self._scene:
            self._handouts.take_down()

    def _follow(self) -> None:
        self.viewer.follow()
        self.preview.follow()
        if self._handouts.on_show != self._on_show:
            self._begin(self._handouts.on_show)
        self._label()

    def _begin(self, handout: Handout | None) -> None:
        self._on_show, has_wall = handout, self._handouts.wall is not None
        if handout and not has_wall:
            self._laptop.put_down()  # The players are about to look at this very screen.
        self.viewer.setAccessibleDescription(handout.words if handout else "")
        self._cover(handout is not None and not (has_wall and self._laptop.view.awaited))
        self.bar.setVisible(handout is not None)

    def _cover(self, wanted: bool) -> None:
        focus = self.window().focusWidget()
        if not wanted and focus and focus is not self._table and self.isAncestorOf(focus):
            self._table.setFocus()  # Before Qt hands the keys to whichever button comes next.
        self.viewer.setVisible(wanted)
        if wanted:
            self.viewer.setFocus()
        self._label()

    def _label(self) -> None:
        sheet, is_covering = self.viewer.sheet, not self.viewer.isHidden()
        if not sheet:
            return
        can_zoom, framing = sheet.closest > 1, self._handouts.framing
        if not is_covering:
            self._status.setText("On the wall" if self._handouts.wall else "On show")
        elif can_zoom:
            self._status.setText("Click to point. Scroll and drag.")
        else:
            self._status.setText("Click to point.")
        self._page.setText(f"{framing.page + 1} of {sheet.pages}")
        self._turning.setVisible(sheet.pages > 1)
        self._zooming.setVisible(can_zoom and is_covering)
        self.preview.setVisible(not is_covering)
        self._swap.setText("See the table" if is_covering else "See it here")


def _sign(sign: str, name: str, then: partial[None]) -> Button:
    button = Button(sign, then)
    button.setAccessibleName(name)
    button.setToolTip(name)
    return button
