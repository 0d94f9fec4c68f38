"""What a game adds to the shared table: its layout, its action bar, its panels and its sheet."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any

from engine.audience import SeatId
from engine.chips import Chip
from engine.command import Command
from gui.action import Action
from gui.controller import Controller
from gui.invitation import Invitation
from gui.table.spread import Draft, Spread
from gui.widgets.panel import Panel, SeatPanel
from gui.widgets.readying import Readying
from gui.widgets.setting_editor import SettingEditor
from gui.widgets.sheet_editor import SheetEditor


@dataclass(frozen=True)
class CastKind:
    """A sort of member that the Dealer can prepare."""

    title: str
    models: tuple[type, ...]
    editor: Callable[[Any], SheetEditor]
    """Made from the setting."""


@dataclass(frozen=True)
class FrontEnd:
    """``Any`` stands for the game's own view or setting."""

    spread: Callable[[Any, Draft], Spread]
    """What lies on the felt for this viewer. The wall's view has no seat, and so no staging."""
    actions: Callable[[Any, Draft, SeatId], Iterable[Action]]
    """The action bar for the seat at the front, whose cards may be face down."""
    panels: Mapping[str, Callable[[Controller], Panel]]
    """The Dealer's tabs by title, with the one that calls challenges first."""
    ready_panel: Callable[[Controller], Readying]
    """That first one, as the editor has it."""
    sheet_editor: Callable[[Any], SheetEditor]
    """Made from the setting."""
    chip_move: Callable[[Any, Chip, str, str], Command | None] = field(default=lambda *_: None)
    """What it means to take a seat's chip to a seat, a zone, the pot or the Bank."""
    sheet_panel: Callable[[Controller], SeatPanel] | None = None
    """Shown under a character's sheet."""
    setting_editor: Callable[[Any], SettingEditor] | None = None
    """Made from the chosen setting, and shown under it when a campaign is set up."""
    tales: Callable[[Any], Iterable[Invitation]] = field(default=lambda _: ())
    """The narration that the rules are asking for."""
    debt: Callable[[Any], str] = field(default=lambda _: "")
    """A sentence on what the Dealer has yet to collect, if anything."""
    cast_kinds: Sequence[CastKind] = ()
    aces_low: bool = False
