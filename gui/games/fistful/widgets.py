"""A Fistful of Aces, put together for the window."""

from engine.games.fistful.characters import Extra, Named
from gui.games.fistful.call_panel import CallPanel
from gui.games.fistful.cast_panel import CastPanel, ExtraEditor, NamedEditor
from gui.games.fistful.prepare_panel import PreparePanel
from gui.games.fistful.sheet import CharacterEditor, Learning
from gui.panels.game_widgets import CastKind, GameWidgets

WIDGETS = GameWidgets(
    panels={"Call": CallPanel, "Cast": CastPanel},
    prepare_panel=PreparePanel,
    sheet_editor=CharacterEditor,
    cast_kinds=(
        CastKind("New extras", (Extra,), ExtraEditor),
        CastKind("New named", (Named,), NamedEditor),
    ),
    sheet_panel=Learning,
)
