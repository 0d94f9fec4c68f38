"""The middle of the table: the challenge and its verdict, or between challenges the scene."""

from engine.core.chips import POT, Chip
from engine.core.results import Outcome, Result
from engine.text.markdown import as_plain
from engine.text.prose import counted
from engine.text.wrapping import unwrapped
from gui import fonts, theme
from gui.presenter.felt import Medallion, Part, Spot, Word
from gui.table.art import ASPECT
from gui.table.geometry import Box
from gui.table.hit_targets import HitTarget, Kind
from gui.table.render.canvas import Canvas
from gui.table.render.items import TOP, Lettering, Omen, Picture, Plaque
from gui.table.render.markdown import MarkdownLettering

_LINK_WIDTH = 84


def render_challenge(canvas: Canvas) -> None:
    felt, result = canvas.model.felt, canvas.model.view.result
    if canvas.is_between_challenges:
        _title_card(canvas)
    for who, box in canvas.layout.faces:
        canvas.face(box, who, is_grey=bool(canvas.fate_of(who)))
    for part, box in canvas.layout.parts:
        render_part(canvas, part, box)
    if felt.pot:
        render_pot(canvas)
    if canvas.counts.settled:
        render_verdict(canvas, _LINK_WIDTH * canvas.layout.text)
        if result and result.rule and not felt.preview:
            _rule_link(canvas, result.rule)


def render_verdict(canvas: Canvas, margin: float = 0) -> None:
    """Or what the staged cards would make. The margin is on each side of the headline."""
    felt, result, box = canvas.model.felt, canvas.model.view.result, canvas.layout.verdict
    upper, lower = box.cut_top(30 * canvas.layout.text)
    upper = upper.inset(margin, 0)
    if felt.preview:
        kind, headline, lines = Kind.WORDS, felt.preview, felt.preview_details
        canvas.write(upper, headline, 20, bold=True)
    elif result:
        kind, headline, lines = Kind.VERDICT, result.headline, result.reasons
        colour = _colour_of(result)
        canvas.write(upper, headline, 25, colour=colour, family=canvas.title_face, bold=True)
    else:
        return
    canvas.write(lower, canvas.model.reasons, 16, align=TOP)
    canvas.add(HitTarget(kind, "verdict", box.inset(box.width * 0.2, 0), headline, lines))


def _title_card(canvas: Canvas) -> None:
    story, u = canvas.model.view.story, canvas.layout.unit
    scene, room = story.scene, canvas.layout.middle.inset(40 * u, 10 * u)
    title = scene.title if scene else f"The {canvas.noun}s are dealt"
    text, is_tight = unwrapped(scene.text) if scene else "", bool(canvas.model.felt.options)
    if is_tight:
        room, text = canvas.layout.middle.inset(8 * u, 0), text.replace("\n\n", "\n")
    if story.evening_over:
        title, text, scene = f"Evening {story.evening} is over", "", None
    if scene and scene.omen:
        height = min(room.height, 230 * u)
        side, room = room.cut_right(height * ASPECT, 24 * u)
        card = Box.around(*side.centre, side.width, height)
        canvas.add(
            Omen(card, scene.omen, canvas.style), HitTarget(Kind.WORDS, "omen", card, scene.omen)
        )
    if scene and canvas.model.picture:
        side, room = room.cut_left(min(room.width * 0.46, room.height * 1.6), 24 * u)
        canvas.add(Picture(side, canvas.model.picture))
    lines = canvas.lines(room, text, 18, family=fonts.DISPLAY)
    size = 24 if is_tight else 38
    height = min(room.height, (2 * size + 25 * lines) * canvas.layout.text)
    block = Box.around(*room.centre, room.width, height)
    heading, rest = block.cut_top(1.47 * size * canvas.layout.text, 2 * u)
    rule, body = rest.cut_top(1.5 * u, size / 4 * u)
    canvas.add(Plaque(block.inset(-8 * u, -2 * u), 12 * u, theme.SHADE))
    canvas.write(heading, title, size, family=canvas.title_face, bold=True)
    canvas.add(Plaque(Box.around(*rule.centre, 120 * u, rule.height), 0, theme.BRASS))
    kind, source = Lettering, text
    if scene and scene.markdown:
        kind, source, text = MarkdownLettering, scene.text, as_plain(scene.text)
    if body.height >= canvas.layout.smallest:  # Approaches may have left room for the title alone.
        canvas.write(body, source, 18, kind, colour=theme.SOFT, align=TOP, family=fonts.DISPLAY)
    canvas.add(HitTarget(Kind.WORDS, "scene", block, title, (text,)))


def render_part(canvas: Canvas, part: Part, box: Box, *, captioned: bool = True) -> None:
    u = canvas.layout.unit
    match part:
        case Word():
            canvas.write(box, part.text, 16, colour=theme.SOFT, italic=True)
            return
        case Medallion():
            disc = Box.around(*box.centre, box.width, box.width)
            canvas.add(Plaque(disc, disc.width / 2, theme.SHADE, theme.BRASS, 2.5 * u))
            canvas.add(Plaque(disc.inset(6 * u), disc.width / 2 - 6 * u, line=theme.CHALK))
            size = disc.width * 0.46 / canvas.layout.text
            canvas.write(disc.inset(10 * u), part.text, size, family=fonts.DISPLAY, bold=True)
            place = canvas.layout.parts.index((part, box))  # Two may share a caption.
            canvas.add(
                HitTarget(Kind.WORDS, "number", disc, f"{part.caption} {part.text}", place=place)
            )
        case Spot():
            frame = box.inset(-3.5 * u)
            canvas.outline(frame, part.zone, fill=theme.SPOT, line=theme.FAINT_CHALK)
            held = counted(len(canvas.model.cards(part.zone)), canvas.noun)
            canvas.add(HitTarget(Kind.PLACE, part.zone, frame, f"{part.caption or 'Spot'}: {held}"))
    if captioned:
        wanted = canvas.width(part.caption, 15, bold=True) + 4 * u
        canvas.write(canvas.layout.caption_under(box, wanted), part.caption, 15, bold=True)


def render_pot(canvas: Canvas) -> None:
    box, u, caption = canvas.layout.pot, canvas.layout.unit, canvas.model.felt.pot
    below, dish = box.cut_bottom(canvas.layout.caption_height)
    canvas.outline(dish, POT, fill=theme.DISH)
    kinds = [chip for chip in Chip if canvas.counts.chips[POT, chip]]
    for chip, share in zip(kinds, dish.inset(4 * u).columns(len(kinds), 0, 48 * u), strict=True):
        canvas.stack(share, POT, chip)
    overhang = max(0, canvas.width(caption, 15, bold=True) + 4 * u - below.width) / 2
    canvas.write(below.inset(-min(overhang, 8 * u), 0), caption, 15, bold=True)
    held = ", ".join(counted(canvas.counts.chips[POT, chip], chip.noun) for chip in kinds)
    canvas.add(HitTarget(Kind.PLACE, POT, box, f"{caption}: {held or 'empty'}"))


def _rule_link(canvas: Canvas, rule: str) -> None:
    t = canvas.layout.text
    pill = (
        canvas.layout.verdict.cut_top(30 * t)[0].cut_right(_LINK_WIDTH * t)[0].inset(2 * t, 3 * t)
    )
    canvas.add(Plaque(pill, pill.height / 2, theme.SHADE, theme.CHALK))
    canvas.write(pill, "The rule ›", colour=theme.SOFT)  # “F11” would read as a key to press.
    canvas.add(HitTarget(Kind.VERDICT, "rule", pill, f"Read rule {rule}"))


def _colour_of(result: Result) -> str:
    outcomes = set(result.outcomes.values())
    if Outcome.SUCCESS in outcomes:
        return theme.GOOD
    return theme.BAD if outcomes == {Outcome.FAILURE} else theme.TEXT
