"""What a game adds to the window: the Dealer's panels, and forms for its people."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from engine.registry import part_of
from gui.forms.setting_form import SettingForm
from gui.forms.sheet_form import SheetForm
from gui.panels.panel import Panel, SeatPanel
from gui.panels.prepare_panel import BasePreparePanel
from gui.presenter.hot_seat import HotSeat


@dataclass(frozen=True)
class CastKind:
    """A sort of member that the Dealer can prepare."""

    title: str
    models: tuple[type, ...]
    editor: Callable[[Any], SheetForm]
    """Made from the setting."""


@dataclass(frozen=True)
class GameWidgets:
    """``Any`` stands for the game's own setting."""

    panels: Mapping[str, Callable[[HotSeat], Panel]]
    """The Dealer's tabs by title, with the one that calls challenges first."""
    sheet_editor: Callable[[Any], SheetForm]
    """Made from the setting."""
    prepare_panel: Callable[[HotSeat], BasePreparePanel] | None = None
    """That first tab as the editor has it, in a game whose challenges can be prepared."""
    sheet_panel: Callable[[HotSeat], SeatPanel] | None = None
    """Shown under a character's sheet."""
    setting_editor: Callable[[Any], SettingForm] | None = None
    """Made from the chosen setting, and shown under it when a campaign is set up."""
    cast_kinds: Sequence[CastKind] = ()


def widgets_of(game: str) -> GameWidgets:
    widgets: GameWidgets = part_of(game, "gui.games.{}.widgets").WIDGETS
    return widgets
