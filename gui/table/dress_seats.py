"""The far side of the table: the heading, a plate for each seat, and the cast."""

from engine import zones
from engine.audience import DEALER, SeatId
from engine.chips import Chip
from engine.prose import counted
from gui import theme
from gui.table.art import ASPECT
from gui.table.dress_health import health_bar, health_of, plate_health
from gui.table.dress_wall import has_ladder
from gui.table.dressing import Dressing
from gui.table.furniture import LEFT, OVER_CARDS, RIGHT, Lettering, Omen, Plaque
from gui.table.geometry import Box
from gui.table.handles import Grip, Handle
from gui.table.spread import Figure


def dress_far_side(d: Dressing) -> None:
    _heading(d)
    for seat, box in d.plan.plates.items():
        _plate(d, seat, box)
    for figure in d.tableau.spread.figures:
        if figure.id in d.plan.figures:
            _figure(d, figure, d.plan.figures[figure.id])


def _heading(d: Dressing) -> None:
    view, spread, t = d.tableau.view, d.tableau.spread, d.plan.text
    scene = view.story.scene
    title = scene.title if scene else d.tableau.title
    header = d.plan.header
    if scene and scene.omen and not d.is_between_challenges:
        corner, header = header.cut_right(150 * t, 12 * t)
        _omen(d, scene.omen, corner)
    upper, lower = header.cut_top(29 * t)
    aside, upper = upper.cut_right(upper.width * 0.38, 12 * t)
    if spread.challenge:
        d.write(upper, spread.challenge, 22, align=LEFT, family=d.title_face, bold=True)
        d.write(aside, title, 15, colour=theme.SOFT, align=RIGHT, family=d.title_face)
        d.add(Handle(Grip.WORDS, "challenge", upper, spread.challenge, (spread.terms,)))
    else:
        d.write(upper, d.tableau.title, 18, colour=theme.SOFT, align=LEFT, family=d.title_face)
        d.write(aside, f"Evening {view.story.evening}", 15, colour=theme.SOFT, align=RIGHT)
    boasts = [f"{boast.speaker}: “{boast.text}”" for boast in reversed(view.story.boasts)]
    if boasts and (has_ladder(d) or not d.tableau.is_wall):
        aside, lower = lower.cut_right(lower.width * (0.38 if spread.terms else 0.8), 12 * t)
        more = f"(+{len(boasts) - 1}) " if boasts[1:] else ""
        line = f"★ {more}{boasts[0]}"
        if d.tableau.is_wall and not d.fits(aside, line, italic=True):
            # The wall has no tooltip to finish the sentence.
            whose = f"{view.story.boasts[-1].speaker}’s boast stands"
            line = f"★ {len(boasts)} boasts stand" if more else f"★ {whose}"
        d.write(aside, line, colour=theme.SOFT, align=RIGHT, italic=True)
        d.add(Handle(Grip.WORDS, "boasts", aside, "Standing boasts", tuple(boasts)))
    d.write(lower, spread.terms, 16, align=LEFT)


def _omen(d: Dressing, name: str, box: Box) -> None:
    """Kept in sight once the title card has made way."""
    card, words = box.cut_right(box.height * ASPECT, 6 * d.plan.unit)
    d.add(Omen(card, name, d.style), Handle(Grip.WORDS, "omen", box, f"The omen is {name}"))
    d.write(words, name, colour=theme.SOFT, align=RIGHT, italic=True)


def _plate(d: Dressing, seat: SeatId, box: Box) -> None:
    view, spread, u = d.tableau.view, d.tableau.spread, d.plan.unit
    sitter = view.seats.get(seat)
    absence = sitter and d.moment.settled and (sitter.fate or ("sitting out" * sitter.away))
    note = absence or spread.notes.get(seat, "")
    is_awaited = d.moment.settled and seat in view.awaited
    d.outline(box, seat, fill=theme.SHADE, line=theme.ACCENT if is_awaited else theme.CHALK)

    top = box.inset(6 * u, 2 * u).cut_top(22 * d.plan.text)[0]
    colour = theme.ACCENT if is_awaited else theme.MUTED if absence else theme.TEXT
    title = _name_to_fit(d, seat, top, note)
    d.write(top, title, 15, colour=colour, bold=True, italic=bool(absence))

    held = counted(len(view.cards(zones.hand(seat))), d.noun)
    details = [
        note,
        *_mark_if_to_act(d, seat, box),
        *(sitter.sheet.summary(view.deck) if sitter else ()),
    ]
    if health := health_of(d, seat):
        plate_health(d, d.plan.plate_chips(seat), health)
        if not health.left and not title.endswith(note):
            _stamp(d, box, note)
        details.insert(0, f"Health {health.left} of {health.full}")
    d.add(Handle(Grip.SEAT, seat, box, f"{view.names[seat]}, {held}", tuple(details)))
    if seat != DEALER:
        shares = d.plan.plate_chips(seat).inset(0, 6 * u).columns(len(view.chip_limits), 0)
        for chip, share in zip(view.chip_limits, shares, strict=True):
            d.tally(share, seat, chip)
    if seat == d.tableau.focus:
        d.write(d.plan.plate_cards(seat), "▾", 18, colour=theme.SOFT)


def _name_to_fit(d: Dressing, seat: SeatId, box: Box, note: str) -> str:
    """The fullest way of naming a seat that needs no cutting short."""
    view = d.tableau.view
    name, first = view.names[seat], view.short_name(seat)
    names = [name] if len(first) < 2 else [name, first]
    size = 14 * d.plan.least_text
    for text in (*(f"{each} · {note}" for each in names if note), *names):
        if Lettering(box, text, size, size, bold=True).fitted()[1] == text:
            return text
    return name


def _stamp(d: Dressing, plate: Box, note: str) -> None:
    """Across a plate that is too narrow to say beside the name what became of somebody."""
    u = d.plan.unit
    band = plate.inset(3 * u).cut_bottom(35.5 * u)[0]
    d.add(Plaque(band, 5 * u, theme.FALLEN, z=OVER_CARDS))
    d.write(band, note, bold=True, z=OVER_CARDS)


def _mark_if_to_act(d: Dressing, who: str, box: Box) -> tuple[str, ...]:
    """A brass stud on the corner, and the words for it."""
    if who not in d.tableau.spread.to_act:
        return ()
    u = d.plan.unit
    stud = Box.around(box.x + 4 * u, box.y + 3 * u, 13 * u, 13 * u)
    d.add(Plaque(stud, 6.5 * u, theme.ACCENT, theme.ON_ACCENT, 1.5 * u, z=1))
    return ("Yet to act this round",)


def _figure(d: Dressing, figure: Figure, box: Box) -> None:
    u = d.plan.unit
    fill = theme.ENGAGED if figure.engaged else theme.FAINT_SHADE if figure.down else theme.SHADE
    d.outline(box, figure.id, fill=fill)
    text = " ".join(filter(None, [figure.name, figure.note]))
    details, inside = (
        [*_mark_if_to_act(d, figure.id, box), *figure.details],
        box.inset(7 * u, 3 * u),
    )
    if health := health_of(d, figure.id):
        bar, inside = inside.cut_bottom(8 * u)
        health_bar(d, bar.cut_top(6 * u)[0], health)
        number, inside = inside.cut_right(d.width(str(health.left), 15, bold=True) + 6 * u)
        d.write(number, str(health.left), 15, align=RIGHT, bold=True)
        details.insert(0, f"Health {health.left} of {health.full}")
    elif d.moment.chips[figure.id, Chip.REAL]:
        chips, inside = inside.cut_right(min(40 * u, inside.width * 0.6))
        d.tally(chips, figure.id, Chip.REAL)
    elif figure.note and inside.width > 80 * d.plan.text:  # In a crowd the name matters more.
        wanted = d.width(figure.note) + 8 * u
        note, inside = inside.cut_right(min(wanted, inside.width * 0.6))
        d.write(note, figure.note, colour=theme.SOFT, align=RIGHT)
    d.write(inside, figure.name, align=LEFT, bold=not figure.down, italic=figure.down)
    d.add(Handle(Grip.PLACE, figure.id, box, text, tuple(details)))
