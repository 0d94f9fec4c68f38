"""Which of a setting's backdrops suits a scene that has no picture."""

import tomllib
from functools import cache
from typing import Any

from engine.content.choosing import steadily, stems
from engine.content.settings import Backdrop, Look
from engine.resources import ASSETS

_NEUTRAL = "skyline", "street", "coast", "crossroads", "castle", "stones", "bamboo", "desert"
"""Views from out of doors, which contradict least of what a scene may say. The blandest first."""


def backdrops_of(look: Look) -> tuple[Backdrop, ...]:
    return look.backdrops or tuple(_index()["wardrobes"][look.worn])


def backdrop_for(look: Look, title: str, text: str = "") -> Backdrop:
    """The one with most keywords in the title, and then in the text. The title settles a tie.

    With no keyword at all, it is the most neutral, or else the first.
    Everybody sees the choice, so ``text`` must be no secret.

    >>> backdrop_for(Look(wardrobe="frontier"), "The Last Chance Saloon")
    'saloon'
    """
    passages = stems(title), stems(text)
    scores = {
        name: [len(words & stems(_index()["keywords"][name])) for words in passages]
        for name in backdrops_of(look)
    }
    best = max(scores.values())
    if not any(best):
        return next(each for wanted in (*_NEUTRAL, *scores) for each in scores if each == wanted)
    return steadily([name for name, score in scores.items() if score == best], title)


@cache
def _index() -> dict[str, Any]:
    return tomllib.loads((ASSETS / "backdrops" / "index.toml").read_text(encoding="utf-8"))
