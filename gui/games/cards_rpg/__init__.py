"""CARDS at the table."""

from engine.games.cards_rpg.characters import CardPlaying, Rated
from gui.front_end import CastKind, FrontEnd
from gui.games.cards_rpg.actions import actions
from gui.games.cards_rpg.calling import CallPanel
from gui.games.cards_rpg.care import Care
from gui.games.cards_rpg.felt import spread
from gui.games.cards_rpg.foes import FoeEditor, FoesPanel
from gui.games.cards_rpg.readying import ReadyPanel
from gui.games.cards_rpg.sheet import CharacterEditor

FRONT_END = FrontEnd(
    spread=spread,
    actions=actions,
    panels={"Call": CallPanel, "Foes": FoesPanel},
    ready_panel=ReadyPanel,
    sheet_editor=CharacterEditor,
    cast_kinds=(CastKind("New foe", (Rated, CardPlaying), FoeEditor),),
    sheet_panel=Care,
)
