"""Draw!, put together for the window."""

from engine.games.draw.adventures import Figure
from gui.games.draw.call_panel import CallPanel
from gui.games.draw.figures import FigureEditor
from gui.games.draw.prepare_panel import PreparePanel
from gui.games.draw.setting import SkillsAndSuits
from gui.games.draw.sheet import CharacterEditor, Traits
from gui.panels.game_widgets import CastKind, GameWidgets

WIDGETS = GameWidgets(
    panels={"Call": CallPanel},
    prepare_panel=PreparePanel,
    sheet_editor=CharacterEditor,
    cast_kinds=(CastKind("Somebody new", (Figure,), FigureEditor),),
    sheet_panel=Traits,
    setting_editor=SkillsAndSuits,
)
