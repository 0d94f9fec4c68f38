"""The registry of games. Each is imported only when it is first played."""

from dataclasses import dataclass
from importlib import import_module
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from engine.ruleset import AnyRuleset

__all__: list[str] = []


@dataclass(frozen=True)
class Game:
    package: str
    title: str
    blurb: str


GAMES = {
    "fistful": Game(
        "fistful", "A Fistful of Aces", "Tall tales of cards, chips and boasts in the Old West."
    ),
    "draw": Game("draw", "Draw!", "Every challenge is a hand of poker against the Dealer."),
    "cards": Game("cards_rpg", "CARDS", "A light dungeon crawl in which your deck is your life."),
}


def ruleset(game: str) -> "AnyRuleset":
    if game not in GAMES:
        raise ValueError(f"There is no game called “{game}”. Choose from: {', '.join(GAMES)}.")
    rules: AnyRuleset = import_module(f"engine.games.{GAMES[game].package}.rules").RULES
    return rules
