"""Everything that a seat can do in CARDS, besides what every game has."""

from engine.commands.cast import AmendRoster, SendOff
from engine.games.cards_rpg.calls import (
    CallAttack,
    CallStruggle,
    CallTask,
    CloseTask,
    EndStruggle,
    Flee,
    JoinIn,
)
from engine.games.cards_rpg.cast import BringIn
from engine.games.cards_rpg.plays import Attack, Attempt, Defend, Pass
from engine.games.cards_rpg.rulings import Complicate, Harm, Heal, Modify, NameSuits, Rest

__all__ = [
    "AmendRoster",
    "Attack",
    "Attempt",
    "BringIn",
    "CallAttack",
    "CallStruggle",
    "CallTask",
    "CloseTask",
    "Complicate",
    "Defend",
    "EndStruggle",
    "Flee",
    "Harm",
    "Heal",
    "JoinIn",
    "Modify",
    "NameSuits",
    "Pass",
    "Rest",
    "SendOff",
]
