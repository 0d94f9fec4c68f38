"""People on the projector: a face, a name, and their chips or health."""

from engine.core.chips import Chip
from engine.core.results import Outcome
from gui import theme
from gui.projector.busts import Bust
from gui.table.geometry import Box
from gui.table.render.canvas import Canvas
from gui.table.render.health import health_of, plate_health
from gui.table.render.items import CENTRE, LEFT, Plaque
from gui.table.render.seats import name_to_fit

_LARGE = 140
"""In units, the face whose name is written larger."""


def render_bust(canvas: Canvas, bust: Bust) -> None:
    model, u, who, face = canvas.model, canvas.layout.unit, bust.who, bust.face
    view, fate = model.view, canvas.fate_of(who)
    if bust.is_token:
        whole = face._replace(width=bust.name.right - face.x)
        canvas.add(Plaque(whole, 6 * u, theme.CAPTION))
    elif _has_won(canvas, who):
        canvas.add(Plaque(face.inset(-5 * u), face.height * 0.13 + 5 * u, theme.ACCENT))
    canvas.face(face, who, is_grey=bool(fate))
    if not bust.name.width:
        return
    is_awaited = canvas.counts.settled and who in view.awaited
    colour = canvas.colour_of(who) if who in view.seats else theme.TEXT
    fill, ink = (colour, theme.ON_ACCENT) if is_awaited else (theme.BADGE, colour)
    box, size = bust.name, 14
    if face.height >= _LARGE * u:
        box, size = box._replace(y=box.y - 8 * u, height=box.height + 8 * u), 20
    name = model.likeness(who).name
    if who in view.names:
        name = name_to_fit(canvas, who, box.inset(2 * u, 0), model.felt.notes.get(who, ""))
    if not bust.is_token:
        width = min(box.width, canvas.width(name, size, bold=True) + 20 * u)
        box = Box.around(*box.centre, width, box.height)
    if is_awaited or not bust.is_token:
        canvas.add(Plaque(box, 7 * u, fill))
    align = LEFT if bust.is_token else CENTRE
    canvas.write(box.inset(2 * u, 0), name, size, colour=ink, align=align, bold=True)
    _standing(canvas, bust, fate)


def _has_won(canvas: Canvas, who: str) -> bool:
    felt = canvas.model.felt
    is_on_show = canvas.counts.settled and felt.parts and not felt.preview
    result = canvas.model.view.result if is_on_show else None
    return result is not None and result.outcomes.get(who) is Outcome.SUCCESS


def _standing(canvas: Canvas, bust: Bust, fate: str) -> None:
    model, u, who = canvas.model, canvas.layout.unit, bust.who

    def ground(width: float, fill: str = theme.BADGE) -> Box:
        room = bust.standing
        if bust.is_token:
            return room.cut_left(min(room.width, width))[0]
        box = Box.around(*room.centre, min(room.width, width), room.height)
        canvas.add(Plaque(box, 7 * u, fill))
        return box

    held = [Chip.REAL] if canvas.counts.chips[who, Chip.REAL] else []
    chips = list(model.view.chip_limits) if who in model.view.seats else held
    note = next((figure.note for figure in model.felt.figures if figure.id == who), "")
    if fate:
        fate = fate if canvas.width(fate) + 4 * u <= bust.standing.width else "out"
        canvas.write(ground(canvas.width(fate) + 14 * u, theme.FALLEN), fate, colour=theme.BAD)
    elif health := health_of(canvas, who):
        plate_health(canvas, ground(110 * u).inset(u, 0), health)
    elif chips:
        purse = ground((40 * len(chips) + 2) * u).inset(u)
        for chip, share in zip(chips, purse.columns(len(chips), 0), strict=True):
            canvas.tally(share, who, chip)
    elif note:
        canvas.write(ground(canvas.width(note, bold=True) + 16 * u), note, bold=True)
