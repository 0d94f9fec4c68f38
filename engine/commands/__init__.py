"""The commands that every game has."""

from engine.commands.deck import Cut, GiveCard, Shuffle, TurnCards
from engine.commands.narration import (
    BeginEvening,
    EndEvening,
    Narrate,
    RetireBoast,
    RewordLastTime,
    SetScene,
)
from engine.commands.notes import DropNote, KeepNote
from engine.commands.rulings import (
    AdjustChips,
    BringBack,
    CallOff,
    ChangeHouseRule,
    EditSheet,
    LeaveFoesToTable,
    NameFate,
    Overrule,
    Redeal,
)
from engine.commands.seating import Join, Leave, Replace, SitOut

COMMON = (
    SetScene, Narrate, RetireBoast, EndEvening, BeginEvening, RewordLastTime,
    Join, SitOut, Leave, Replace,
    AdjustChips, BringBack, CallOff, ChangeHouseRule, EditSheet, NameFate, Overrule, Redeal,
    Cut, GiveCard, Shuffle, TurnCards, LeaveFoesToTable, KeepNote, DropNote,
)  # fmt: skip
FOR_THE_FALLEN = (BringBack, NameFate)

__all__ = [
    "AdjustChips",
    "BeginEvening",
    "BringBack",
    "CallOff",
    "ChangeHouseRule",
    "Cut",
    "DropNote",
    "EditSheet",
    "EndEvening",
    "GiveCard",
    "Join",
    "KeepNote",
    "Leave",
    "LeaveFoesToTable",
    "NameFate",
    "Narrate",
    "Overrule",
    "Redeal",
    "Replace",
    "RetireBoast",
    "RewordLastTime",
    "SetScene",
    "Shuffle",
    "SitOut",
    "TurnCards",
]
