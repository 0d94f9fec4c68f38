"""Everything that a seat can do in A Fistful of Aces, besides what every game has."""

from engine.commands.cast import SendOff
from engine.games.fistful.calls import (
    AllowSpeciality,
    CallInitiative,
    CallShowdown,
    CallTask,
    Modify,
)
from engine.games.fistful.cast import BringIn, DeclareDefeated
from engine.games.fistful.help import AllyHelps, Discard, Help, Keep
from engine.games.fistful.showdown import (
    DealerFolds,
    EndShowdown,
    Fold,
    Lay,
    Raise,
    Show,
    StandAside,
    StepUp,
)
from engine.games.fistful.spending import BuySpeciality, Give
from engine.games.fistful.tasks import Decline, Insure, Play

__all__ = [
    "AllowSpeciality",
    "AllyHelps",
    "BringIn",
    "BuySpeciality",
    "CallInitiative",
    "CallShowdown",
    "CallTask",
    "DealerFolds",
    "DeclareDefeated",
    "Decline",
    "Discard",
    "EndShowdown",
    "Fold",
    "Give",
    "Help",
    "Insure",
    "Keep",
    "Lay",
    "Modify",
    "Play",
    "Raise",
    "SendOff",
    "Show",
    "StandAside",
    "StepUp",
]
