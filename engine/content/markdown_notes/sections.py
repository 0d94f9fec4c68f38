"""Markdown as sections under headings, each parted into what is read aloud and what is secret."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import pairwise
from typing import Any

from markdown_it.token import Token

from engine.text.markdown import commonmark, words

_LONGEST_HEADING = 1_000
_COMMENT = re.compile(r"<!--(?:(?!<!--).)*?-->|%%.*?%%", re.DOTALL)
_QUOTE_MARK = re.compile(r"^ {0,3}> ?", re.MULTILINE)
_CALLOUT = re.compile(r"\s*\[!([\w -]+)(?:\|[^\]\n]*)?\][+-]?(.*)")
_INNER_CALLOUT = re.compile(r"^ {0,3}>[> ]*\[!.*(?:\n {0,3}>.*)*", re.MULTILINE)
_TO_THE_GM = re.compile(
    r"^[-+> *_(\[]*(?:[gd]m(?:['’]s)?(?: notes?| only)?|secret)[*_ ]*:.*|^[> ]*\[!.*",
    re.DOTALL | re.IGNORECASE | re.MULTILINE,
)
"""From “GM note:”, or a late callout’s mark, to the end of its quote."""
_SPOKEN_KINDS = ("quote", "cite", "read", "boxed", "narration", "description")
_SAYS_ALOUD = re.compile(r"(to )?read[ _-]?aloud:?", re.IGNORECASE)
_PICTURE = re.compile(r"!\[[^\[\]\n]*\](?:\((?:[^()\n]|\([^()\n]*\))*\)|\[[^\[\]\n]*\])")
_PICTURE_OR_COMMENT = re.compile(f"(?s:{_COMMENT.pattern})|{_PICTURE.pattern}")
_LAST_RULE = re.compile(r"^(?:-{3,}|\*{3,}|_{3,})\Z", re.MULTILINE)
_ANCHOR = re.compile(r"\{#[\w-]+\}$")


@dataclass
class Section:
    level: int
    title: str
    aloud: list[str] = field(default_factory=list)
    secret: list[str] = field(default_factory=list)
    pictures: list[str] = field(default_factory=list)
    """Their addresses, as written."""
    inherited: list[str] = field(default_factory=list)
    """The picture of the scene that it is under, if that has one."""
    parts: list["Section"] = field(default_factory=list)

    @property
    def is_bare(self) -> bool:
        return not (self.aloud or self.secret or self.pictures)

    def walk(self) -> Iterator["Section"]:
        yield self
        for part in self.parts:
            yield from part.walk()


def outline(text: str) -> Section:
    """The whole, as an untitled section of level 0."""
    return _Outliner(text).whole


def without_secrets(text: str) -> str:
    """For a text that is shown whole: all but its comments and its asides to the GM."""
    text = _COMMENT.sub("", text)
    lines = text.split("\n")
    for block in commonmark().disable("inline").parse(text):
        if block.type == "blockquote_open" and block.map:
            start, stop = block.map
            before, mark, quote = "\n".join(lines[start:stop]).partition(">")
            shown = _spoken(quote.lstrip("> ") if _CALLOUT.match(quote.lstrip("> ")) else quote)
            kept = f"{before}{mark}{_TO_THE_GM.sub('', shown)}".rstrip("> \n").split("\n")
            # Every line keeps its number, for the sake of the quotes that are still to come.
            lines[start:stop] = (kept + [""] * (stop - start))[: stop - start]
    return "\n".join(lines).strip()


def _spoken(quote: str) -> str:
    """Without any callout's mark. A callout is an aside to the GM, unless it says it is not."""
    if not (callout := _CALLOUT.match(quote)):
        return quote
    kind, title, rest = callout[1].strip(), callout[2].strip(), quote[callout.end() :]
    if _SAYS_ALOUD.fullmatch(title):
        return rest
    return title + rest if kind.lower() in _SPOKEN_KINDS or _SAYS_ALOUD.fullmatch(kind) else ""


def _blanked(comment: re.Match[str]) -> str:
    """Just its lines, if it has several. One that begins in a quote is taken out of that later."""
    text, lines = comment.string, comment[0].count("\n")
    if not lines or _QUOTE_MARK.match(text, text.rfind("\n", 0, comment.start()) + 1):
        return comment[0]
    return "%%" + "\n" * lines


class _Outliner:
    def __init__(self, text: str) -> None:
        self._lines, self._inline = text.split("\n"), commonmark()
        self._references: dict[str, Any] = {}
        self.whole = Section(0, "")
        self._open = [self.whole]
        # A heading or a quote that is commented out is neither, and stays in the notes.
        live = _COMMENT.sub(_blanked, text)
        blocks = commonmark().disable("inline").parse(live, self._references)
        start = 0
        for block, following in pairwise(blocks):
            if block.map and not block.level and block.type in ("heading_open", "blockquote_open"):
                self._note(self._source(start, block.map[0]))
                if block.type == "heading_open":
                    self._begin(int(block.tag[1]), following.content[:_LONGEST_HEADING])
                else:
                    self._quote(_QUOTE_MARK.sub("", self._source(*block.map)))
                start = block.map[1]
        self._note(self._source(start, len(self._lines)))

    def _source(self, start: int, stop: int) -> str:
        return "\n".join(self._lines[start:stop])

    def _parsed(self, source: str) -> list[Token]:
        return self._inline.parseInline(source, self._references)[0].children or []

    def _begin(self, level: int, heading: str) -> None:
        while self._open[-1].level >= level:
            self._open.pop()
        self._open[-1].parts.append(section := Section(level, ""))
        self._open.append(section)
        heading = self._without_pictures(self._without(_COMMENT, _ANCHOR.sub("", heading)))
        section.title = " ".join(words(self._parsed(heading)).split())

    def _quote(self, source: str) -> None:
        if callout := _CALLOUT.match(source):
            title, rest = callout[2].strip(), source[callout.end() :]
            if not (spoken := _spoken(source)):
                lines = f"**{title or callout[1].strip().capitalize()}**\n{rest}".split("\n")
                self._open[-1].secret.append("\n".join(f"> {line}".rstrip() for line in lines))
                return
            source = spoken.replace("\n", "\n\n", 1)  # Its title is a paragraph of its own.
        for secrets in (_INNER_CALLOUT, _COMMENT, _TO_THE_GM):
            source = self._without(secrets, source)
        if source := self._without_pictures(source).strip():
            self._open[-1].aloud.append(source)

    def _note(self, source: str) -> None:
        """A rule across the page, at the end, parts nothing any more."""
        source = _LAST_RULE.sub("", self._without_pictures(source).strip()).strip()
        if source:
            self._open[-1].secret.append(source)

    def _without(self, secrets: re.Pattern[str], source: str) -> str:
        self._open[-1].secret += secrets.findall(source)
        return secrets.sub("", source)

    def _without_pictures(self, source: str) -> str:
        def take(found: re.Match[str]) -> str:
            is_comment = not found[0].startswith("!")
            parts = [] if is_comment else self._parsed(_bracketed(found[0]))
            if [part.type for part in parts] != ["image"]:
                return found[0]
            self._open[-1].pictures.append(str(parts[0].attrs["src"]))
            return ""

        return _PICTURE_OR_COMMENT.sub(take, source)


def _bracketed(picture: str) -> str:
    """People write ``![](old map.png)``, although CommonMark wants no bare space there."""
    return re.sub(r"""\]\(([^<>"]+)\)$""", r"](<\1>)", picture)
