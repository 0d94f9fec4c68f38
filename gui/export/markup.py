"""A recap in the HTML that both browsers and Qt understand. Each styles it in its own way."""

import re
from collections.abc import Iterator
from html import escape
from itertools import groupby
from typing import Protocol

from engine.content.pictures import PictureRefused
from engine.core.cards import Card
from engine.core.journal import ShownHand
from engine.recap.deeds import Deed
from engine.recap.outline import Aside, Direction, Evening, Heading, Passage, Person, Recap, Telling
from engine.text.markdown import as_html
from engine.text.prose import left_to_right
from gui.pictures import DAMAGED

_RED_SUIT = re.compile("[♥♦]")
_DEEDS_PER_PARAGRAPH = 4
_HANDS_PER_ROW = 2
_FACES_PER_ROW = 5


class Illustrator(Protocol):
    """Turns each kind of image into a tag."""

    def card(self, card: Card) -> str: ...
    def picture(self, key: str, title: str) -> str: ...
    def chart(self, evening: Evening) -> str: ...
    def banner(self) -> str: ...
    def face(self, person: Person) -> str: ...


def body(recap: Recap, draw: Illustrator) -> str:
    return "\n".join(_blocks(recap, draw))


def _blocks(recap: Recap, draw: Illustrator) -> Iterator[str]:
    yield f'<p class="figure">{draw.banner()}</p>'
    yield f"<h1>{escaped(recap.title)}</h1>"
    yield f'<p class="cast">{escaped(recap.cast)}</p>'
    yield f'<p class="byline">{escaped(recap.byline)}</p>'
    if recap.warning:
        yield f'<p class="warning">{escaped(recap.warning)}</p>'
    for evening in recap.evenings:
        yield f"<h2>{escaped(evening.title)}</h2>"
        for is_deed, run in groupby(evening.passages, lambda passage: isinstance(passage, Deed)):
            passages = list(run)
            if is_deed:
                yield from _deeds([deed for deed in passages if isinstance(deed, Deed)], draw)
            else:
                yield from (block for each in passages for block in _passage(each, recap, draw))
        if evening.fortunes:
            yield f"<h4>{escaped(recap.fortune)}</h4>"
            yield f'<p class="figure">{draw.chart(evening)}</p>'
    yield "<h2>The characters</h2>"
    yield from _characters(recap, draw)
    if recap.met:
        yield "<h4>Whom they met</h4>"
        yield from _met(recap, draw)
    yield f'<p class="credit">{escaped(recap.credit)}</p>'


def _passage(passage: Passage, recap: Recap, draw: Illustrator) -> Iterator[str]:
    match passage:
        case Heading(title, paragraphs, picture, markdown=markdown):
            yield f"<h3>{escaped(title)}</h3>"
            if picture and picture in recap.pictures:
                try:
                    yield f'<p class="figure">{draw.picture(picture, title)}</p>'
                except PictureRefused:
                    yield f'<p class="warning">{DAMAGED}</p>'
            yield from (prose(text, "setting", markdown=markdown) for text in paragraphs)
        case Telling("", text, boast=False):
            yield prose(text, "setting", markdown=False)
        case Telling(speaker, text, boast=False):
            by = f'<span class="who">{escaped(speaker)}</span>'
            yield f'<p class="tale">{by}&ensp;{escaped(text)}</p>'
        case Telling(speaker, text):
            by = f'<span class="who">{escaped(speaker)}, boasting</span>'
            yield f'<p class="boast">“{escaped(text)}”<br>{by}</p>'
        case Aside(label, text, markdown=True):
            # Not in a box, which a page cannot break, for a GM's notes may run to several.
            yield f"<h5>{escaped(label)}</h5>"
            yield prose(text, "notes", markdown=True)
        case Aside(label, text):
            cell = f'<td class="aside"><b>{escaped(label)}.</b> {escaped(text)}</td>'
            yield f'<table class="aside" width="100%" cellspacing="0"><tr>{cell}</tr></table>'
        case Direction(sentences):
            yield f'<p class="direction">{escaped(" ".join(sentences))}</p>'


def _deeds(deeds: list[Deed], draw: Illustrator) -> Iterator[str]:
    """Challenges run on as prose, which breaks off to show a big hand."""
    sentences = []
    for deed in deeds:
        sentences.append(f"{escaped(deed.attempt)} <b>{escaped(deed.outcome)}</b>")
        if deed.reasons:
            sentences[-1] += f' <span class="why">{escaped(deed.why)}</span>'
        if deed.hands or len(sentences) == _DEEDS_PER_PARAGRAPH or deed is deeds[-1]:
            yield f'<p class="deeds">{" ".join(sentences)}</p>'
            sentences = []
        for first in range(0, len(deed.hands), _HANDS_PER_ROW):
            cells = (_hand(hand, draw) for hand in deed.hands[first : first + _HANDS_PER_ROW])
            yield f'<table class="hands" align="center"><tr>{"".join(cells)}</tr></table>'


def _hand(hand: ShownHand, draw: Illustrator) -> str:
    cards = "".join(map(draw.card, hand.cards))
    return f'<td class="hand" align="center">{cards}<br>{escaped(hand.holder)}</td>'


def _met(recap: Recap, draw: Illustrator) -> Iterator[str]:
    for first in range(0, len(recap.met), _FACES_PER_ROW):
        cells = (
            f'<td class="hand" align="center" width="100">{draw.face(each)}'
            f"<br>{escaped(each.name)}</td>"
            for each in recap.met[first : first + _FACES_PER_ROW]
        )
        yield f'<table class="hands" align="center"><tr>{"".join(cells)}</tr></table>'


def _characters(recap: Recap, draw: Illustrator) -> Iterator[str]:
    cells = [
        f'<td class="sheet" width="50%"><table><tr><td class="face">{draw.face(each)}</td>'
        f'<td class="words"><span class="name">{escaped(each.name)}</span>'
        f'<br><span class="why">{escaped(each.standing)}</span>'
        + "".join(f"<br>{escaped(line)}" for line in each.lines)
        + "</td></tr></table></td>"
        for each in recap.characters
    ]
    for first in range(0, len(cells), 2):
        row = "".join([*cells[first : first + 2], '<td width="50%"></td>'][:2])
        yield f'<table class="sheets" width="100%" cellspacing="6"><tr>{row}</tr></table>'


def prose(text: str, kind: str, *, markdown: bool) -> str:
    """Prepared text, as blocks of that class."""
    if markdown:
        return f'<div class="{kind}">{_inked(as_html(text))}</div>'
    return f'<div class="{kind}"><p>{escaped(text)}</p></div>'


def escaped(text: str) -> str:
    lines = (escape(left_to_right(line)) for line in text.splitlines())
    return _inked("<br>".join(lines))


def _inked(html: str) -> str:
    return _RED_SUIT.sub(r'<span class="red">\g<0></span>', html)
