"""A recap as Markdown."""

import re
from base64 import b64encode
from collections.abc import Iterator, Sequence
from textwrap import indent

from markdown_it.tree import SyntaxTreeNode

from engine.content.pictures import media_type
from engine.recap.deeds import Deed
from engine.recap.outline import Aside, Direction, Heading, Passage, Recap, Telling
from engine.text.markdown import tokens
from engine.text.prose import left_to_right

_MARKUP = re.compile(r"[\\`*_\[\]<>|~#$]|&(?=#?\w+;)|^[-+=]")
_NUMBERED = re.compile(r"^(\d+)([.)])")
_EMPHASES = {"em": "*", "strong": "**", "s": "~~"}
_BREAKS = {"softbreak": " ", "hardbreak": "  \n"}
_BARS = "▁▂▃▄▅▆▇█"
_LONGEST_LINE = 40


def markdown(recap: Recap) -> str:
    return "\n\n".join(filter(None, _blocks(recap))) + "\n"


def _blocks(recap: Recap) -> Iterator[str]:
    yield f"# {_line(recap.title)}"
    yield f"*{_line(recap.byline)}*"
    yield _line(recap.cast)
    yield recap.warning and f"**{_line(recap.warning)}**"
    shown = {}
    for evening in recap.evenings:
        yield f"## {_line(evening.title)}"
        for passage in evening.passages:
            yield from _passage(passage, recap)
            if isinstance(passage, Heading) and (key := passage.picture or "") in recap.pictures:
                shown[key] = recap.pictures[key]
        if evening.fortunes:
            yield f"### {recap.fortune}"
            yield _fortunes(evening.fortunes)
    yield "## The characters"
    for character in recap.characters:
        yield f"### {_line(character.name)}"
        yield character.standing and f"*{_line(character.standing)}*"
        yield "\n".join(f"- {_line(line)}" for line in character.lines)
    yield "---"
    yield _line(recap.credit)
    # At the very end, where they do not get in the way of reading the text as it is.
    for key, picture in shown.items():
        yield f"[{key}]: data:{media_type(picture)};base64,{b64encode(picture).decode()}"


def _passage(passage: Passage, recap: Recap) -> Iterator[str]:
    match passage:
        case Heading(title, paragraphs, picture):
            yield f"### {_line(title)}"
            if picture in recap.pictures:
                yield f"![{_line(title)}][{picture}]"
            write = _rewritten if passage.markdown else _paragraphs
            yield from (block for text in paragraphs for block in write(text))
        case Telling("", text, boast=False):
            yield from _paragraphs(text)
        case Telling(speaker, text, boast=False):
            yield f"**{_line(speaker)}:** " + "\n\n".join(_paragraphs(text))
        case Telling(speaker, text):
            yield _quoted([*_paragraphs(f"“{text}”"), f"— **{_line(speaker)}**, boasting"])
        case Aside(label, text, is_markdown):
            write = _rewritten if is_markdown else _paragraphs
            yield _quoted([f"**{_line(label)}**", *write(text)])
        case Direction(sentences):
            yield f"*{_line(' '.join(sentences))}*"
        case Deed(attempt, outcome, hands=hands, why=why):
            yield f"{_line(attempt)} **{_line(outcome)}** {why and f'*{_line(why)}*'}".strip()
            yield "\n".join(
                f"- {_line(hand.holder)}: "
                + " ".join(f"`{recap.deck.label(c)}`" for c in hand.cards)
                for hand in hands
            )


def _fortunes(fortunes: dict[str, list[int | None]]) -> str:
    known = {name: [n for n in series if n is not None] for name, series in fortunes.items()}
    top = max(max(series) for series in known.values())
    rows = (
        f"| {_line(name)} | {series[0]} | {_sparkline(series, top)} | {series[-1]} |"
        for name, series in known.items()
    )
    return "\n".join(["| | At first | | At last |", "|---|--:|---|--:|", *rows])


def _sparkline(series: Sequence[int], top: int) -> str:
    """
    >>> _sparkline([0, 3, 7], 7)
    '▁▄█'
    """
    points = min(len(series), _LONGEST_LINE)
    samples = (series[n * (len(series) - 1) // max(points - 1, 1)] for n in range(points))
    return "".join(_BARS[max(n, 0) * (len(_BARS) - 1) // max(top, 1)] for n in samples)


def _quoted(paragraphs: list[str]) -> str:
    return "\n>\n".join(indent(paragraph, "> ", lambda _: True) for paragraph in paragraphs)


def _rewritten(text: str) -> list[str]:
    r"""Markdown written afresh from what is shown, so that no HTML, link or picture acts.

    >>> _rewritten("# _Two_ <hr>\n\n1) [ways](x)\n   + in")
    ['###### *Two* \\<hr\\>', '1. ways\n   - in']
    """
    return [_block(node) for node in SyntaxTreeNode(tokens(text)).children]


def _block(node: SyntaxTreeNode) -> str:
    if node.type == "inline":
        return "".join(map(_span, node.children))
    inner = [_block(child) for child in node.children]
    match node.type:
        case "heading":
            return f"###### {inner[0]}"
        case "blockquote":
            return _quoted(inner)
        case "bullet_list":
            return "\n".join(_item("- ", each) for each in inner)
        case "ordered_list":
            numbered = enumerate(inner, int(node.attrs.get("start", 1)))
            return "\n".join(_item(f"{number}. ", each) for number, each in numbered)
        case "tr":
            return f"| {' | '.join(inner)} |"
        case "thead":
            return f"{inner[0]}\n|{'---|' * len(node.children[0].children)}"
        case "fence" | "code_block":
            return "  \n".join(_paragraphs(node.content))
        case "hr":
            return "***"
    is_loose = node.type == "list_item" and not all(child.hidden for child in node.children[:1])
    return ("\n\n" if is_loose else "\n").join(inner)


def _item(marker: str, text: str) -> str:
    return marker + indent(text, " " * len(marker)).lstrip()


def _span(node: SyntaxTreeNode) -> str:
    if mark := _EMPHASES.get(node.type):
        return mark + "".join(map(_span, node.children)) + mark
    return _BREAKS.get(node.type) or _escaped(node.content)


def _paragraphs(text: str) -> list[str]:
    return [_line(line) for line in text.splitlines() if line.strip()]


def _line(text: str) -> str:
    r"""Text on one line that Markdown shows as it was typed.

    >>> print(_line("*Ace* <b> R&B &amp;"), _line("1. Chapter 2. Next"))
    \*Ace\* \<b\> R&B \&amp; 1\. Chapter 2. Next
    """
    return _escaped(left_to_right(" ".join(text.split())))


def _escaped(text: str) -> str:
    return _NUMBERED.sub(r"\1\\\2", _MARKUP.sub(r"\\\g<0>", text))
