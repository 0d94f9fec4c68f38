"""Who is at the table: a plate for each seat, and the cast."""

from engine.core import zones
from engine.core.audience import DEALER, SeatId
from engine.core.chips import Chip
from engine.text.prose import counted
from gui import theme
from gui.presenter.felt import Figure
from gui.table.geometry import Box
from gui.table.hit_targets import HitTarget, Kind
from gui.table.layout import Plate
from gui.table.render.canvas import Canvas
from gui.table.render.health import health_bar, health_of, plate_health
from gui.table.render.items import LEFT, OVER_CARDS, RIGHT, Lettering, Plaque


def render_seats(canvas: Canvas) -> None:
    for seat, plate in canvas.layout.plates.items():
        render_plate(canvas, seat, plate)
    for figure in canvas.model.felt.figures:
        if figure.id in canvas.layout.figures:
            _figure(canvas, figure, canvas.layout.figures[figure.id])


def render_plate(canvas: Canvas, seat: SeatId, plate: Plate) -> None:
    view, felt, u = canvas.model.view, canvas.model.felt, canvas.layout.unit
    sitter, box, colour = view.seats.get(seat), plate.box, canvas.colour_of(seat)
    absence = canvas.fate_of(seat)
    note = absence or felt.notes.get(seat, "")
    is_awaited = canvas.counts.settled and seat in view.awaited
    canvas.outline(box, seat, fill=theme.SHADE, line=colour if is_awaited else theme.CHALK)
    if canvas.model.is_open and seat == canvas.model.view.seat:
        canvas.add(Plaque(box.inset(-u), 9 * u, theme.tint(colour), colour, 3 * u))

    canvas.face(plate.face, seat, is_grey=bool(absence))

    # The name of whoever is awaited is lit in their colour.
    words = plate.name.inset(3 * u, 0)
    title = name_to_fit(canvas, seat, words, note)
    if is_awaited:
        canvas.add(Plaque(plate.name, 5.5 * u, colour))
    ink = theme.ON_ACCENT if is_awaited else theme.MUTED if absence else colour
    canvas.write(words, title, 15, colour=ink, bold=True, italic=bool(absence))

    held = counted(len(view.cards(zones.hand(seat))), canvas.noun)
    details = [
        note,
        *mark_if_to_act(canvas, seat, box),
        *(sitter.sheet.summary(view.deck) if sitter else ()),
    ]
    if health := health_of(canvas, seat):
        plate_health(canvas, plate.chips, health)
        if not health.left and not title.endswith(note):
            _stamp(canvas, box, note)
        details.insert(0, f"Health {health.left} of {health.full}")
    canvas.add(HitTarget(Kind.SEAT, seat, box, f"{view.names[seat]}, {held}", tuple(details)))
    if seat != DEALER:
        purse = Box.around(*plate.chips.centre, plate.chips.width, 21 * u)
        shares = purse.columns(len(view.chip_limits), 0)
        for chip, share in zip(view.chip_limits, shares, strict=True):
            canvas.tally(share, seat, chip)
    if seat == canvas.model.front:
        canvas.write(plate.cards, "▾", 18, colour=colour)


def name_to_fit(canvas: Canvas, who: str, box: Box, note: str) -> str:
    """The fullest way of naming somebody that needs no cutting short."""
    view, name = canvas.model.view, canvas.model.name(who)
    first = view.short_name(who) if who in view.names else ""
    names = [name] if len(first) < 2 else [name, first]
    size = 14 * canvas.layout.least_text
    for text in (*(f"{each} · {note}" for each in names if note), *names):
        if Lettering(box, text, size, size, bold=True).fitted()[1] == text:
            return text
    return name


def _stamp(canvas: Canvas, plate: Box, note: str) -> None:
    """Across a plate that is too narrow to say beside the name what became of somebody."""
    u = canvas.layout.unit
    band = plate.inset(3 * u).cut_bottom(35.5 * u)[0]
    canvas.add(Plaque(band, 5 * u, theme.FALLEN, z=OVER_CARDS))
    canvas.write(band, note, bold=True, z=OVER_CARDS)


def mark_if_to_act(canvas: Canvas, who: str, box: Box) -> tuple[str, ...]:
    """A brass stud on the corner, and the words for it."""
    if who not in canvas.model.felt.to_act:
        return ()
    u = canvas.layout.unit
    stud = Box.around(box.x + 4 * u, box.y + 3 * u, 13 * u, 13 * u)
    canvas.add(Plaque(stud, 6.5 * u, theme.ACCENT, theme.ON_ACCENT, 1.5 * u, z=1))
    return ("Yet to act this round",)


def _figure(canvas: Canvas, figure: Figure, box: Box) -> None:
    u = canvas.layout.unit
    fill = theme.ENGAGED if figure.engaged else theme.FAINT_SHADE if figure.down else theme.SHADE
    canvas.outline(box, figure.id, fill=fill)
    face, rest = box.cut_left(box.height)
    if rest.width >= 56 * canvas.layout.text:
        canvas.face(face, figure.id, is_grey=figure.down)
    else:
        rest = box
    text = " ".join(filter(None, [figure.name, figure.note]))
    details, inside = (
        [*mark_if_to_act(canvas, figure.id, box), *figure.details],
        rest.inset(7 * u, 3 * u),
    )
    if health := health_of(canvas, figure.id):
        bar, inside = inside.cut_bottom(8 * u)
        health_bar(canvas, bar.cut_top(6 * u)[0], health)
        number, inside = inside.cut_right(canvas.width(str(health.left), 15, bold=True) + 6 * u)
        canvas.write(number, str(health.left), 15, align=RIGHT, bold=True)
        details.insert(0, f"Health {health.left} of {health.full}")
    elif canvas.counts.chips[figure.id, Chip.REAL]:
        chips, inside = inside.cut_right(min(40 * u, inside.width * 0.6))
        canvas.tally(chips, figure.id, Chip.REAL)
    elif (
        figure.note and inside.width > 80 * canvas.layout.text
    ):  # In a crowd the name matters more.
        wanted = canvas.width(figure.note) + 8 * u
        note, inside = inside.cut_right(min(wanted, inside.width * 0.6))
        canvas.write(note, figure.note, colour=theme.SOFT, align=RIGHT)
    canvas.write(inside, figure.name, align=LEFT, bold=not figure.down, italic=figure.down)
    canvas.add(HitTarget(Kind.PLACE, figure.id, box, text, tuple(details)))
