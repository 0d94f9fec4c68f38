"""What is prepared, secrets and all, as a PDF to keep beside the laptop."""

from collections.abc import Iterator, Mapping
from typing import Any

from PySide6.QtCore import QSize

from engine.content.pictures import PictureRefused
from engine.content.scenes import Approach, Ready
from engine.core.views import View
from engine.registry import GAMES
from engine.text.prose import counted
from gui.adventure_editor.branches import consequences
from gui.adventure_editor.edits import AnyAdventure, AnyScene
from gui.export.markup import escaped, prose
from gui.export.pages import Pages
from gui.pictures import DAMAGED

_PICTURE = QSize(320, 150)
"""Enough to know it by, and sparing of ink."""


def printout(adventure: AnyAdventure, view: View[Any], pictures: Mapping[str, bytes]) -> bytes:
    pages = Pages(pictures)
    return pages.pdf(adventure.name, "\n".join(_blocks(adventure, view, pages)))


def _blocks(adventure: AnyAdventure, view: View[Any], pages: Pages) -> Iterator[str]:
    yield f"<h1>{escaped(adventure.name)}</h1>"
    yield f'<p class="byline">{escaped(GAMES[adventure.game].title)}</p>'
    yield f'<p class="warning">The {view.dealer_title}’s preparation, with its secrets</p>'
    if adventure.blurb:
        yield prose(adventure.blurb, "setting", markdown=False)
    if len(adventure.scenes) > 1:
        titles = (f"{n}.&nbsp;{escaped(s.title)}" for n, s in enumerate(adventure.scenes, 1))
        yield f'<p class="byline">{" &nbsp; ".join(titles)}</p>'
    for number, scene in enumerate(adventure.scenes, 1):
        yield f"<h3>{number}. {escaped(scene.title)}</h3>"
        yield from _scene(adventure, scene, view, pages)
    if adventure.cast:
        yield "<h3>The cast</h3>"
        for member in adventure.cast:
            yield _entry(
                _billing(member), "; ".join((*_numbers(member), *member.summary(view.deck)))
            )


def _numbers(member: Any) -> Iterator[str]:
    """What it takes to beat them, in whichever way their game counts that."""
    sheet = vars(member)
    if sheet.get("ally"):
        yield "an ally"
    elif chips := sheet.get("chips"):
        yield counted(chips, "chip")
    if hit_points := sheet.get("hit_points"):
        yield counted(hit_points, "hit point")


def _billing(member: Any) -> str:
    count = vars(member).get("count", 1)
    return f"{member.name} ×{count}" if count > 1 else str(member.name)


def _scene(
    adventure: AnyAdventure, scene: AnyScene, view: View[Any], pages: Pages
) -> Iterator[str]:
    def cast(*, waiting: bool) -> str:
        names = (name for name in scene.present if (name in scene.waiting) == waiting)
        line = ", ".join(_billing(adventure.members[name]) for name in names)
        return line and prose(line, "notes", markdown=False)

    if scene.picture:
        try:
            yield f'<p class="figure">{pages.picture(scene.picture, _PICTURE)}</p>'
        except (PictureRefused, KeyError):
            yield f'<p class="warning">{DAMAGED}</p>'
    parts = {
        "To read aloud": scene.text and prose(scene.text, "setting", markdown=scene.markdown),
        "Secret notes": scene.notes and prose(scene.notes, "notes", markdown=scene.markdown),
        "It needs": scene.needs and prose(", ".join(scene.needs), "notes", markdown=False),
        "Who is there": cast(waiting=False),
        "In the wings": cast(waiting=True),
        "Challenges": "".join(line for each in scene.approaches for line in _challenge(each, view)),
    }
    yield from (f"<h5>{caption}</h5>{html}" for caption, html in parts.items() if html)


def _challenge(approach: Approach[Ready], view: View[Any]) -> Iterator[str]:
    yield _entry(approach.label, approach.challenge.describe(view))
    for outcome, branch in zip(("Success", "Failure"), approach.branches, strict=True):
        if (where := consequences(branch)) or branch.text:
            after = where and f' <span class="why">({escaped(where)})</span>'
            yield f'<p class="deeds"><i>{outcome}:</i> {escaped(branch.text)}{after}</p>'


def _entry(name: str, about: str) -> str:
    rest = about and f" — {escaped(about)}"
    return f'<div class="notes"><p><b>{escaped(name)}</b>{rest}</p></div>'
