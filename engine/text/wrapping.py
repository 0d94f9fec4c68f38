"""Undoing the line ends that a page put into a text, such as one copied from a PDF."""

import re
from itertools import pairwise, starmap

_LONE_LINE_END = re.compile(r"(?<=\S)[ \t]*\r?\n[ \t]*(?=\S)")
_SPLIT_WORD = re.compile(r"(?:\xad|(?<=\w)(-))[ \t]*\r?\n[ \t]*(?=\w)")
"""A hyphen stays, since it may belong to the word. A soft one never does."""
_LIST_ITEM = re.compile(r"\s*([-–—*•●▪]|\d{1,2}[.)]|\w\))\s")
_SENTENCE_END = re.compile(r"[.!?:…。][”’\"')]*$")
_PAGE_WIDTHS = range(25, 160)
_SHORTEST_WRAPPED = 20
_FULL = 0.75
"""The share of the longest line that any line has which ran out of room."""


def run_on(text: str) -> str:
    r"""With no line ends but the blank lines between paragraphs.

    >>> run_on("The well-\nknown\nmill\n\nis gone")
    'The well-known mill\n\nis gone'
    """
    return _LONE_LINE_END.sub(" ", _SPLIT_WORD.sub(r"\1", text))


def unwrapped(text: str) -> str:
    """With its paragraphs run on, if it was wrapped. Lists and verse keep their lines."""
    lines = [line.strip() for line in text.split("\n")]
    width = max(map(len, lines))
    if width not in _PAGE_WIDTHS or not any(starmap(_breaks_a_sentence, pairwise(lines))):
        return text
    paragraphs = [lines[0]]
    for line, below in pairwise(lines):
        is_full = len(line) >= _FULL * width
        if _breaks_a_sentence(line, below) or (is_full and _could_follow(below)):
            paragraphs[-1] += f"\n{below}"
        else:
            paragraphs.append(below)
    return "\n".join(map(run_on, paragraphs))


def _could_follow(line: str) -> bool:
    return bool(line) and not _LIST_ITEM.match(line)


def _breaks_a_sentence(line: str, below: str) -> bool:
    is_unfinished = len(line) >= _SHORTEST_WRAPPED and not _SENTENCE_END.search(line)
    return is_unfinished and _could_follow(below) and not below[0].isupper()
