"""How Markdown is shown, wherever it is: with its emphasis and lists, and nothing that acts.

Raw HTML stays text, a link is only its words, and a picture is only named.
"""

from collections.abc import Iterable
from functools import cache, lru_cache
from typing import TYPE_CHECKING

from engine.text.prose import left_to_right
from engine.text.wrapping import unwrapped

if TYPE_CHECKING:
    from markdown_it import MarkdownIt
    from markdown_it.rules_core import StateCore
    from markdown_it.token import Token

_DEEPEST = 8


def commonmark() -> "MarkdownIt":
    """A new parser of the dialect. A table with no Markdown never waits for the import."""
    from markdown_it import MarkdownIt

    parser = MarkdownIt("commonmark", {"html": False}).enable(["table", "strikethrough"])
    # No address is ever followed, so even one that starts with “file:” can be read as such.
    parser.validateLink = lambda url: True  # type: ignore[method-assign]
    return parser


def tokens(text: str) -> list["Token"]:
    """What is shown, for a writer of some other format."""
    return _shower().parse(text)


@lru_cache(maxsize=256)
def as_html(text: str) -> str:
    """In the HTML that both Qt and browsers understand.

    >>> as_html("A *red* <b>[door](https://example.org)</b>")
    '<p>A <em>red</em> &lt;b&gt;door&lt;/b&gt;</p>'
    """
    return str(_shower().render(text)).strip()


@lru_cache(maxsize=256)
def as_plain(text: str) -> str:
    r"""Its words alone, a paragraph or an item to a line, for a tooltip or a screen reader.

    >>> as_plain("**Two** ways:\n\n- up\n- down")
    'Two ways:\nup\ndown'
    """
    return "\n".join(filter(None, (words([token]).strip() for token in tokens(text))))


def words(parts: Iterable["Token"]) -> str:
    breaks = {"softbreak": " ", "hardbreak": "\n"}
    return "".join(
        breaks.get(part.type, part.content) if part.children is None else words(part.children)
        for part in parts
    )


@cache
def _shower() -> "MarkdownIt":
    parser = commonmark()
    parser.core.ruler.before("inline", "direction", _keep_direction)
    parser.core.ruler.push("tame", _tame)
    return parser


def _keep_direction(state: "StateCore") -> None:
    for token in state.tokens:
        if token.type == "inline":
            token.content = left_to_right(token.content)


def _tame(state: "StateCore") -> None:
    for token in state.tokens:
        if token.type in ("heading_open", "heading_close"):
            token.tag = "h6"  # Below every heading of the page that it is shown in.
        if token.children:
            is_verse = unwrapped(token.content) == token.content
            token.children = list(filter(_is_shown, token.children))
            for part in token.children:
                if part.type == "softbreak" and is_verse:
                    part.type = "hardbreak"
                elif part.type == "image":
                    name = words([part]) or state.md.normalizeLinkText(str(part.attrs["src"]))
                    part.type, part.content, part.children = "text", f"[{name}]", None


def _is_shown(part: "Token") -> bool:
    """Not the ends of a link, nor emphasis so deeply nested that it would exhaust the stack."""
    return part.tag != "a" and not (part.nesting and part.level > _DEEPEST)
