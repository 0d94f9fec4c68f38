"""The games that there are. Each part of one is imported only when it is first wanted."""

from dataclasses import dataclass
from importlib import import_module
from types import ModuleType


@dataclass(frozen=True)
class Game:
    package: str
    """The name of its folder, under ``engine/games`` and wherever else it has one."""
    title: str
    blurb: str
    has_kit: bool = True
    """Whether it has solo play, a coach and a lesson."""


GAMES = {
    "fistful": Game(
        "fistful", "A Fistful of Aces", "Tall tales of cards, chips and boasts in the Old West."
    ),
    "draw": Game("draw", "Draw!", "Every challenge is a hand of poker against the Dealer."),
    "cards": Game("cards_rpg", "CARDS", "A light dungeon crawl in which your deck is your life."),
}


def part_of(game: str, module: str) -> ModuleType:
    """``module`` has ``{}`` where the game's folder goes."""
    if game not in GAMES:
        raise ValueError(f"There is no game called “{game}”. Choose from: {', '.join(GAMES)}.")
    return import_module(module.format(GAMES[game].package))
