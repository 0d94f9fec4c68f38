"""CARDS, put together for the window."""

from engine.games.cards_rpg.characters import CardPlaying, Rated
from gui.games.cards_rpg.call_panel import CallPanel
from gui.games.cards_rpg.foes_panel import FoeEditor, FoesPanel
from gui.games.cards_rpg.health_form import HealthForm
from gui.games.cards_rpg.prepare_panel import PreparePanel
from gui.games.cards_rpg.sheet import CharacterEditor
from gui.panels.game_widgets import CastKind, GameWidgets

WIDGETS = GameWidgets(
    panels={"Call": CallPanel, "Foes": FoesPanel},
    prepare_panel=PreparePanel,
    sheet_editor=CharacterEditor,
    cast_kinds=(CastKind("New foe", (Rated, CardPlaying), FoeEditor),),
    sheet_panel=HealthForm,
)
