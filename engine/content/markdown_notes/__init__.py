"""A GM's own notes, written in Markdown, read as prepared scenes."""

from pathlib import Path

ENDINGS = (".md", ".markdown")
PATTERNS = " ".join(f"*{ending}" for ending in ENDINGS)
RECAP_CREDIT = "Played with Jokers In."
"""The last words of a recap, which is Markdown too, but is easily taken for the campaign."""


def is_notes(path: Path) -> bool:
    return path.suffix.lower() in ENDINGS
