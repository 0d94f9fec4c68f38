"""The projector's scene: the place, with the people in it and what they play and say."""

from collections.abc import Iterable

from PySide6.QtCore import QObject, QTimer

from engine.core.chips import POT, Chip
from gui import theme
from gui.presenter.felt import Part, Word
from gui.presenter.moments import Moment
from gui.presenter.prompts import prompt
from gui.presenter.table_model import Counts, TableModel
from gui.projector.caption import PAGE_MS, render_caption
from gui.projector.ladder import render_ladder
from gui.projector.layout import ProjectorLayout
from gui.projector.people import render_bust
from gui.projector.title import render_title
from gui.table.fading import linger
from gui.table.geometry import Box
from gui.table.render.canvas import Canvas
from gui.table.render.challenge import render_part, render_pot, render_verdict
from gui.table.render.clocks import render_clocks
from gui.table.render.heading import render_heading
from gui.table.render.items import Piece, Plaque
from gui.table.render.moment import Group
from gui.table.render.order import render_order
from gui.table.render.scenery import Scenery, place_of
from gui.table.render.seats import render_plate
from gui.table.render.tale import render_options
from gui.table.scene import TableScene
from gui.table.timeline import Script, Timeline

_BEFORE_A_FALL, _MOMENT = 1500, 3500


class ProjectorScene(TableScene):
    layout_kind = ProjectorLayout
    layout: ProjectorLayout

    def __init__(self, model: TableModel, parent: QObject | None = None) -> None:
        super().__init__(model, parent)
        self.moments = Timeline(self)
        """Their own, so that they are seen out while play goes on."""
        self._page = 0
        self.page_turner = QTimer(self, singleShot=True, interval=PAGE_MS)
        self.page_turner.timeout.connect(self._turn_page)

    def adopt(self, model: TableModel) -> None:
        if model.caption != self.model.caption:
            self._page = 0
            self.page_turner.stop()
        super().adopt(model)

    def dwell_on(self, moments: Iterable[Moment]) -> Script:
        if bands := [(moment, self._band(moment)) for moment in moments]:
            self.moments.play(self._dwell(bands))
        return iter(())

    def _dwell(self, bands: list[tuple[Moment, Piece]]) -> Script:
        for moment, band in bands:
            yield _BEFORE_A_FALL if moment.is_fall else 0
            yield from linger(self.moments, self.lay(band), _MOMENT)

    def _band(self, moment: Moment) -> Piece:
        """Over the bare place, so that it cuts through no words and repeats no caption."""
        band, whole = super()._band(moment), self.layout.whole
        place: Piece = Scenery(whole, place_of(self.model), is_dimmed=True)
        if self._choices.high_contrast:
            place = Plaque(whole, 0, theme.NIGHT)
        return Group(whole, (place, band), z=band.z)

    def _turn_page(self) -> None:
        self._page += 1
        if not self.timeline.is_playing:
            self.render_items(Counts.of(self.model.view))

    def _ground(self) -> Piece:
        return Scenery(self.layout.whole, place_of(self.model), bool(self.model.felt.parts))

    def _render(self, canvas: Canvas) -> None:
        layout = self.layout
        for seat, plate in layout.open_hands.items():
            canvas.add(Plaque(plate.box, 8 * layout.unit, theme.PAPER))
            render_plate(canvas, seat, plate)
        for bust in layout.busts:
            render_bust(canvas, bust)
        render_clocks(canvas)
        if layout.parts:
            self._render_challenge(canvas)
        else:
            render_title(canvas)
        if canvas.counts.settled:
            self._render_words(canvas)

    def _render_challenge(self, canvas: Canvas) -> None:
        layout = self.layout
        render_heading(canvas)
        render_order(canvas)
        for part, box in layout.parts:
            render_part(canvas, part, box, captioned=not self._is_named_already(part))
        if self.model.felt.pot and any(canvas.counts.chips[POT, chip] for chip in Chip):
            render_pot(canvas)
        if layout.ladder.height:
            render_ladder(canvas, layout.ladder)

    def _is_named_already(self, part: Part) -> bool:
        """Whether its caption would only repeat the name under a face."""
        view = self.model.view
        named = {bust.who for bust in self.layout.busts if bust.name.width and not bust.is_token}
        names = {self.model.name(who) for who in named}
        names |= {view.short_name(who) for who in named & view.names.keys()}
        return not isinstance(part, Word) and part.caption in names

    def _render_words(self, canvas: Canvas) -> None:
        layout, model, u = self.layout, self.model, self.layout.unit
        if model.caption:
            pages = render_caption(canvas, model.caption, layout.caption, self._page)
            if pages > 1 and not self.page_turner.isActive():
                self.page_turner.start()
        elif layout.parts:
            render_verdict(canvas)
        render_options(canvas)
        is_answered = model.caption and not (model.view.awaited or model.felt.options)
        if layout.prompt.height and not is_answered and (line := prompt(model).strip()):
            width = min(layout.prompt.width, canvas.width(line, 17, bold=True) + 30 * u)
            box = Box.around(*layout.prompt.centre, width, layout.prompt.height)
            canvas.pill(box, line, theme.CAPTION, theme.ACCENT, size=17, bold=True)
