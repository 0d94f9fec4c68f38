"""Everything that a seat can do in A Fistful of Aces, besides what every game has."""

from engine.commands.cast import AmendRoster, SendOff
from engine.games.fistful.calls import (
    CallInitiative,
    CallShowdown,
    CallTask,
    Modify,
)
from engine.games.fistful.cast import AdjustCast, BringIn, DeclareDefeated
from engine.games.fistful.declaring import DeclarePoker, RefusePoker, WithdrawPoker
from engine.games.fistful.fights import CallFight, EndFight, SkipTurn, TakeTurn
from engine.games.fistful.help import AllyHelps, Discard, Help, Keep
from engine.games.fistful.plays import Decline, Insure, Play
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
from engine.games.fistful.specialities import AllowSpeciality, Claim
from engine.games.fistful.spending import BuySpeciality, Give

__all__ = [
    "AdjustCast",
    "AllowSpeciality",
    "AllyHelps",
    "AmendRoster",
    "BringIn",
    "BuySpeciality",
    "CallFight",
    "CallInitiative",
    "CallShowdown",
    "CallTask",
    "Claim",
    "DealerFolds",
    "DeclareDefeated",
    "DeclarePoker",
    "Decline",
    "Discard",
    "EndFight",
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
    "RefusePoker",
    "SendOff",
    "Show",
    "SkipTurn",
    "StandAside",
    "StepUp",
    "TakeTurn",
    "WithdrawPoker",
]
