"""The middle of the table: the challenge and its verdict, or between challenges the scene."""

from engine.chips import POT, Chip
from engine.prose import counted
from engine.results import Outcome, Result
from engine.wrapping import unwrapped
from gui import fonts, theme
from gui.table.art import ASPECT
from gui.table.dressing import Dressing
from gui.table.furniture import TOP, Omen, Picture, Plaque
from gui.table.geometry import Box
from gui.table.handles import Grip, Handle
from gui.table.spread import Medallion, Part, Spot, Word

_LINK_WIDTH = 84


def dress_middle(d: Dressing) -> None:
    view, spread = d.tableau.view, d.tableau.spread
    if d.is_between_challenges:
        _title_card(d)
    for part, box in d.plan.parts:
        _part(d, part, box)
    # Nobody drags a chip to the wall, so there it needs no empty dish.
    if spread.pot and (not d.tableau.is_wall or any(d.moment.chips[POT, chip] for chip in Chip)):
        _pot(d, spread.pot)
    if not d.moment.settled:
        return
    if spread.preview:
        _pronounce(d, spread.preview, spread.preview_details, theme.TEXT, Grip.WORDS)
    elif view.result:
        result = view.result
        colour = _colour_of(result)
        _pronounce(d, result.headline, result.reasons, colour, Grip.VERDICT, spread.gist)
        if result.rule and not d.tableau.is_wall:
            _rule_link(d, result.rule)


def _title_card(d: Dressing) -> None:
    story, u = d.tableau.view.story, d.plan.unit
    scene, room = story.scene, d.plan.middle.inset(40 * u, 10 * u)
    title = scene.title if scene else f"The {d.noun}s are dealt"
    text, is_tight = unwrapped(scene.text) if scene else "", bool(d.tableau.spread.options)
    if is_tight:
        room, text = d.plan.middle.inset(8 * u, 0), text.replace("\n\n", "\n")
    if story.evening_over or d.tableau.recalled:
        title = f"Evening {story.evening} is over" if story.evening_over else "Last time…"
        text, scene = "\n".join(d.tableau.recalled), None
    if scene and scene.omen:
        height = min(room.height, 230 * u)
        side, room = room.cut_right(height * ASPECT, 24 * u)
        card = Box.around(*side.centre, side.width, height)
        d.add(Omen(card, scene.omen, d.style), Handle(Grip.WORDS, "omen", card, scene.omen))
    if scene and d.tableau.picture:
        side, room = room.cut_left(min(room.width * 0.46, room.height * 1.6), 24 * u)
        d.add(Picture(side, d.tableau.picture))
    lines = d.lines(room, text, 18, family=fonts.DISPLAY)
    size = 28 if is_tight else 38
    height = min(room.height, (2 * size + 25 * lines) * d.plan.text)
    block = Box.around(*room.centre, room.width, height)
    heading, rest = block.cut_top(1.47 * size * d.plan.text, 2 * u)
    rule, body = rest.cut_top(1.5 * u, size / 4 * u)
    d.write(heading, title, size, family=d.title_face, bold=True)
    d.add(Plaque(Box.around(*rule.centre, 120 * u, rule.height), 0, theme.BRASS))
    d.write(body, text, 18, colour=theme.SOFT, align=TOP, family=fonts.DISPLAY)
    d.add(Handle(Grip.WORDS, "scene", block, title, (text,)))


def _part(d: Dressing, part: Part, box: Box) -> None:
    u = d.plan.unit
    match part:
        case Word():
            d.write(box, part.text, 16, colour=theme.SOFT, italic=True)
            return
        case Medallion():
            disc = Box.around(*box.centre, box.width, box.width)
            d.add(Plaque(disc, disc.width / 2, theme.SHADE, theme.BRASS, 2.5 * u))
            d.add(Plaque(disc.inset(6 * u), disc.width / 2 - 6 * u, line=theme.CHALK))
            size = disc.width * 0.46 / d.plan.text
            d.write(disc.inset(10 * u), part.text, size, family=fonts.DISPLAY, bold=True)
            place = d.plan.parts.index((part, box))  # Two may share a caption.
            d.add(Handle(Grip.WORDS, "number", disc, f"{part.caption} {part.text}", place=place))
        case Spot():
            frame = box.inset(-3.5 * u)
            d.outline(frame, part.zone, fill=theme.SPOT, line=theme.FAINT_CHALK)
            held = counted(len(d.tableau.cards(part.zone)), d.noun)
            d.add(Handle(Grip.PLACE, part.zone, frame, f"{part.caption or 'Spot'}: {held}"))
    spare = (6 if len(d.plan.parts) <= 6 else 2) * u
    below = Box(box.x - spare, box.bottom + 4 * u, box.width + 2 * spare, d.plan.caption_height)
    d.write(below.cut_bottom(3 * u)[1], part.caption, 15, bold=True)


def _pot(d: Dressing, caption: str) -> None:
    box, u = d.plan.pot, d.plan.unit
    below, dish = box.cut_bottom(d.plan.caption_height)
    d.outline(dish, POT, fill=theme.DISH)
    kinds = [chip for chip in Chip if d.moment.chips[POT, chip]]
    for chip, share in zip(kinds, dish.inset(4 * u).columns(len(kinds), 0, 48 * u), strict=True):
        d.stack(share, POT, chip)
    d.write(below.inset(-8 * u, 0), caption, 15, bold=True)
    held = ", ".join(counted(d.moment.chips[POT, chip], chip.noun) for chip in kinds)
    d.add(Handle(Grip.PLACE, POT, box, f"{caption}: {held or 'empty'}"))


def _pronounce(
    d: Dressing,
    headline: str,
    lines: tuple[str, ...],
    colour: str,
    grip: Grip,
    gist: tuple[str, ...] = (),
) -> None:
    box, shown = d.plan.verdict, gist or lines
    upper, lower = box.cut_top(30 * d.plan.text)
    is_verdict = grip is Grip.VERDICT
    family = d.title_face if is_verdict else fonts.BODY
    upper = upper.inset(0 if d.tableau.is_wall else _LINK_WIDTH * d.plan.text, 0)
    d.write(upper, headline, 25 if is_verdict else 20, colour=colour, family=family, bold=True)
    joined = "".join(line + (" " if line.endswith(".") else " · ") for line in shown[:-1])
    d.write(lower, joined + "".join(shown[-1:]), 16, align=TOP)
    d.add(Handle(grip, "verdict", box.inset(box.width * 0.2, 0), headline, lines))


def _rule_link(d: Dressing, rule: str) -> None:
    t = d.plan.text
    pill = d.plan.verdict.cut_top(30 * t)[0].cut_right(_LINK_WIDTH * t)[0].inset(2 * t, 3 * t)
    d.add(Plaque(pill, pill.height / 2, theme.SHADE, theme.CHALK))
    d.write(pill, "The rule ›", colour=theme.SOFT)  # “F11” would read as a key to press.
    d.add(Handle(Grip.VERDICT, "rule", pill, f"Read rule {rule}"))


def _colour_of(result: Result) -> str:
    outcomes = set(result.outcomes.values())
    if Outcome.SUCCESS in outcomes:
        return theme.GOOD
    return theme.BAD if outcomes == {Outcome.FAILURE} else theme.TEXT
