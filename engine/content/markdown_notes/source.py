"""From a file of notes, as any notebook program saved it, to its front matter and CommonMark."""

import re
from pathlib import Path

from engine.content import limits
from engine.content.errors import StorageError
from engine.content.markdown_notes import RECAP_CREDIT
from engine.content.markdown_notes.pictures import PICTURE_ENDINGS
from engine.content.pictures import MEGABYTE
from engine.content.reader import read_bytes

_FRONT_MATTER = re.compile(
    r"\s*(?:---|\+\+\+)[ \t]*\n(?=(?:\s*+#[^\n]*)*+\s*+(?:[\w -]{1,60}[:=]|---))"
    r"(.*?)^(?:---|\+\+\+|\.\.\.)[ \t]*$",
    re.DOTALL | re.MULTILINE,
)
_PROPERTY = re.compile(r"""^(\w+) *[:=] *(?:"(.*)"|'(.*)'|([^|>\s](?:(?! #).)*))""", re.MULTILINE)
_WIKI_LINK = re.compile(r"(!?)\[\[([^\[\]|\n]+?)(?:\\?\|([^\[\]\n]*))?\]\]")
_HARD_SPACED_MARK = re.compile(r"^([> ]*(?:#+|[-*+>]|\d+\.))\xa0", re.MULTILINE)
"""A Mac types a no-break space while Option is still down from the “#”."""
_INLINED_PICTURE = re.compile(r"data:image/[\w+]{1,10};base64,[\w+/=]*")
_RECAP_ENDING = re.compile(rf"{re.escape(RECAP_CREDIT)}(\s+\[\w+\]: data:image)*\s*\Z")


def read_text(path: Path) -> str:
    data = read_bytes(path, limits.NOTES_BYTES)
    if len(data) > limits.NOTES_BYTES:
        most = limits.NOTES_BYTES // MEGABYTE
        raise StorageError(f"{path.name} is larger than the limit of {most} MB for notes.")
    not_text = StorageError(f"{path.name} is not text in UTF-8. Save it with that encoding.")
    try:
        text = data.decode("utf-8-sig")
    except UnicodeDecodeError as error:
        raise not_text from error
    if "\0" in text:
        raise not_text
    return text.replace("\r\n", "\n").replace("\r", "\n")


def read_source(path: Path) -> tuple[dict[str, str], str]:
    """The one-line properties of the front matter, by their keys in lower case, and the rest."""
    text = _INLINED_PICTURE.sub("data:image", read_text(path))
    if len(text) > limits.NOTES_LETTERS or text.count("\n") > limits.NOTES_LINES:
        raise StorageError(
            f"{path.name} is too long: notes can have {limits.NOTES_LETTERS:,} letters"
            f" and {limits.NOTES_LINES:,} lines at most."
        )
    if _RECAP_ENDING.search(text):
        raise StorageError(
            f"{path.name} is a recap, not a campaign or notes. To use it as notes all the same,"
            f" take out the line that ends “{RECAP_CREDIT}”"
        )
    text, properties = _WIKI_LINK.sub(_unlinked, _HARD_SPACED_MARK.sub(r"\1 ", text)), {}
    if front := _FRONT_MATTER.match(text):
        found = _PROPERTY.findall(front[1])
        properties = {key.lower(): "".join(value).strip() for key, *value in found}
        text = text[front.end() :]
    return properties, text


def _unlinked(link: re.Match[str]) -> str:
    """The words that a notebook shows, since the name of the page behind them may be a secret."""
    is_embed, target, alias = link[1], link[2].strip(), link[3]
    if is_embed and target.lower().endswith(PICTURE_ENDINGS):
        return f"![](<{target}>)"
    return (alias or " › ".join(filter(None, target.split("#")))).strip()
