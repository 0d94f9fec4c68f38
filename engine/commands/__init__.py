"""The commands that every game has."""

from engine.commands.narration import BeginEvening, EndEvening, Narrate, RetireBoast, SetScene
from engine.commands.rulings import (
    AdjustChips,
    BringBack,
    CallOff,
    ChangeHouseRule,
    EditSheet,
    NameFate,
    Overrule,
    Redeal,
)
from engine.commands.seating import Join, Leave, Replace, SitOut

COMMON = (
    SetScene, Narrate, RetireBoast, EndEvening, BeginEvening,
    Join, SitOut, Leave, Replace,
    AdjustChips, BringBack, CallOff, ChangeHouseRule, EditSheet, NameFate, Overrule, Redeal,
)  # fmt: skip
FOR_THE_FALLEN = (BringBack, NameFate)

__all__ = [
    "AdjustChips",
    "BeginEvening",
    "BringBack",
    "CallOff",
    "ChangeHouseRule",
    "EditSheet",
    "EndEvening",
    "Join",
    "Leave",
    "NameFate",
    "Narrate",
    "Overrule",
    "Redeal",
    "Replace",
    "RetireBoast",
    "SetScene",
    "SitOut",
]
