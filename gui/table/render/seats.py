"""The far side of the table: the heading, a plate for each seat, and the cast."""

from engine.core import zones
from engine.core.audience import DEALER, SeatId
from engine.core.chips import Chip
from engine.text.prose import counted
from gui import theme
from gui.presenter.felt import Figure
from gui.table.art import ASPECT
from gui.table.geometry import Box
from gui.table.hit_targets import HitTarget, Kind
from gui.table.render.canvas import Canvas
from gui.table.render.health import health_bar, health_of, plate_health
from gui.table.render.items import LEFT, OVER_CARDS, RIGHT, Lettering, Omen, Plaque
from gui.table.render.projector_band import has_ladder


def render_seats(canvas: Canvas) -> None:
    _heading(canvas)
    for seat, box in canvas.layout.plates.items():
        _plate(canvas, seat, box)
    for figure in canvas.model.felt.figures:
        if figure.id in canvas.layout.figures:
            _figure(canvas, figure, canvas.layout.figures[figure.id])


def _heading(canvas: Canvas) -> None:
    view, felt, t = canvas.model.view, canvas.model.felt, canvas.layout.text
    scene = view.story.scene
    title = scene.title if scene else canvas.model.title
    header = canvas.layout.header
    if scene and scene.omen and not canvas.is_between_challenges:
        corner, header = header.cut_right(150 * t, 12 * t)
        _omen(canvas, scene.omen, corner)
    upper, lower = header.cut_top(29 * t)
    aside, upper = upper.cut_right(upper.width * 0.38, 12 * t)
    if felt.challenge:
        canvas.write(upper, felt.challenge, 22, align=LEFT, family=canvas.title_face, bold=True)
        canvas.write(aside, title, 15, colour=theme.SOFT, align=RIGHT, family=canvas.title_face)
        canvas.add(HitTarget(Kind.WORDS, "challenge", upper, felt.challenge, (felt.terms,)))
    else:
        canvas.write(
            upper, canvas.model.title, 18, colour=theme.SOFT, align=LEFT, family=canvas.title_face
        )
        canvas.write(aside, f"Evening {view.story.evening}", 15, colour=theme.SOFT, align=RIGHT)
    boasts = [f"{boast.speaker}: “{boast.text}”" for boast in reversed(view.story.boasts)]
    if boasts and (has_ladder(canvas) or not canvas.model.is_projector):
        aside, lower = lower.cut_right(lower.width * (0.38 if felt.terms else 0.8), 12 * t)
        more = f"(+{len(boasts) - 1}) " if boasts[1:] else ""
        line = f"★ {more}{boasts[0]}"
        if canvas.model.is_projector and not canvas.fits(aside, line, italic=True):
            # The wall has no tooltip to finish the sentence.
            whose = f"{view.story.boasts[-1].speaker}’s boast stands"
            line = f"★ {len(boasts)} boasts stand" if more else f"★ {whose}"
        canvas.write(aside, line, colour=theme.SOFT, align=RIGHT, italic=True)
        canvas.add(HitTarget(Kind.WORDS, "boasts", aside, "Standing boasts", tuple(boasts)))
    canvas.write(lower, felt.terms, 16, align=LEFT)


def _omen(canvas: Canvas, name: str, box: Box) -> None:
    """Kept in sight once the title card has made way."""
    card, words = box.cut_right(box.height * ASPECT, 6 * canvas.layout.unit)
    canvas.add(
        Omen(card, name, canvas.style), HitTarget(Kind.WORDS, "omen", box, f"The omen is {name}")
    )
    canvas.write(words, name, colour=theme.SOFT, align=RIGHT, italic=True)


def _plate(canvas: Canvas, seat: SeatId, box: Box) -> None:
    view, felt, u = canvas.model.view, canvas.model.felt, canvas.layout.unit
    sitter = view.seats.get(seat)
    absence = sitter and canvas.counts.settled and (sitter.fate or ("sitting out" * sitter.away))
    note = absence or felt.notes.get(seat, "")
    is_awaited = canvas.counts.settled and seat in view.awaited
    canvas.outline(box, seat, fill=theme.SHADE, line=theme.ACCENT if is_awaited else theme.CHALK)

    top = box.inset(6 * u, 2 * u).cut_top(22 * canvas.layout.text)[0]
    colour = theme.ACCENT if is_awaited else theme.MUTED if absence else theme.TEXT
    title = _name_to_fit(canvas, seat, top, note)
    canvas.write(top, title, 15, colour=colour, bold=True, italic=bool(absence))

    held = counted(len(view.cards(zones.hand(seat))), canvas.noun)
    details = [
        note,
        *_mark_if_to_act(canvas, seat, box),
        *(sitter.sheet.summary(view.deck) if sitter else ()),
    ]
    if health := health_of(canvas, seat):
        plate_health(canvas, canvas.layout.plate_chips(seat), health)
        if not health.left and not title.endswith(note):
            _stamp(canvas, box, note)
        details.insert(0, f"Health {health.left} of {health.full}")
    canvas.add(HitTarget(Kind.SEAT, seat, box, f"{view.names[seat]}, {held}", tuple(details)))
    if seat != DEALER:
        shares = canvas.layout.plate_chips(seat).inset(0, 6 * u).columns(len(view.chip_limits), 0)
        for chip, share in zip(view.chip_limits, shares, strict=True):
            canvas.tally(share, seat, chip)
    if seat == canvas.model.focus:
        canvas.write(canvas.layout.plate_cards(seat), "▾", 18, colour=theme.SOFT)


def _name_to_fit(canvas: Canvas, seat: SeatId, box: Box, note: str) -> str:
    """The fullest way of naming a seat that needs no cutting short."""
    view = canvas.model.view
    name, first = view.names[seat], view.short_name(seat)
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


def _mark_if_to_act(canvas: Canvas, who: str, box: Box) -> tuple[str, ...]:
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
    text = " ".join(filter(None, [figure.name, figure.note]))
    details, inside = (
        [*_mark_if_to_act(canvas, figure.id, box), *figure.details],
        box.inset(7 * u, 3 * u),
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
