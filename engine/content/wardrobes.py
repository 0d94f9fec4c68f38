"""Gives everybody a face: the parts that a portrait leaves out follow from the name."""

import tomllib
from collections.abc import Sequence
from functools import cache
from typing import Any, get_args

from engine.content.choosing import steadily, stems, words
from engine.content.settings import Look
from engine.core.portrait import HumanFace, Portrait
from engine.resources import ASSETS

Choices = dict[str, str]
"""For each kind of part, the names to choose among. One that is repeated is likelier."""


def is_human(face: str) -> bool:
    return face in get_args(HumanFace)


def parts_of(name: str, portrait: Portrait | None, look: Look) -> dict[str, str]:
    """Every part. Words in the name are heeded, and otherwise it serves as a seed.

    >>> parts_of("Cave rats", None, Look())["face"]
    'rat'
    """
    chosen = portrait.model_dump(exclude_none=True, exclude={"picture"}) if portrait else {}
    # Numbers are no part of the seed, so that the members of a gang look alike.
    return _complete(chosen, _hints(name), look, " ".join(words(name)) or name)


def another_portrait(name: str, look: Look, seed: int) -> Portrait:
    """A fresh face from the wardrobe, which may have the beard that no name could foretell."""
    hints = _hints(name)
    if not any("style" in hint for hint in hints):
        hints.insert(0, {"style": steadily(["masculine", "feminine"], str(seed))})
    return Portrait.model_validate(_complete({}, hints, look, str(seed)))


def _complete(
    chosen: dict[str, str], hints: Sequence[dict[str, Any]], look: Look, seed: str
) -> dict[str, str]:
    book = _book()
    wardrobe = book["wardrobes"][look.worn]
    choices: Choices = {}
    for style in ("anybody", *(hint["style"] for hint in hints if "style" in hint)):
        choices |= book[style] | wardrobe.get(style, {})
    hinted = {kind: names for hint in hints for kind, names in hint.get("parts", {}).items()}

    def pick(kind: str) -> str:
        names = hinted.get(kind, choices[kind]).split()
        return chosen.get(kind) or steadily(names, f"{seed} {kind}")

    if not is_human(face := pick("face")):
        choices |= book["creatures"]["any"] | book["creatures"].get(face, {})
    elif pick("age") == "old":
        choices |= book["old"]
    elif pick("skin") in ("tan", "brown", "dark") or pick("hair") in ("afro", "locs"):
        choices |= book["dark-haired"]
    return {kind: pick(kind) for kind in choices}


def _hints(name: str) -> list[dict[str, Any]]:
    said = stems(name)
    return [hint for hint in _book()["hints"] if said & stems(hint["words"])]


@cache
def _book() -> dict[str, Any]:
    return tomllib.loads((ASSETS / "portraits" / "wardrobes.toml").read_text(encoding="utf-8"))
