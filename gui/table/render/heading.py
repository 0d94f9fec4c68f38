"""The top of the felt: the challenge and its terms, the scene, the omen and the boasts."""

from gui import theme
from gui.table.art import ASPECT
from gui.table.geometry import Box
from gui.table.hit_targets import HitTarget, Kind
from gui.table.render.canvas import Canvas
from gui.table.render.items import LEFT, RIGHT, Omen


def render_heading(canvas: Canvas) -> None:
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
    if boasts:
        aside, lower = lower.cut_right(lower.width * (0.38 if felt.terms else 0.8), 12 * t)
        more = f"(+{len(boasts) - 1}) " if boasts[1:] else ""
        line = f"★ {more}{boasts[0]}"
        if canvas.model.is_projector and not canvas.fits(aside, line, italic=True):
            # The projector has no tooltip to finish the sentence.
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
