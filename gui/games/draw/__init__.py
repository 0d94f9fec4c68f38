"""Draw! at the table."""

from engine.games.draw.adventures import Figure
from gui.front_end import CastKind, FrontEnd
from gui.games.draw.actions import actions, chip_move, tales
from gui.games.draw.calling import CallPanel, debt
from gui.games.draw.felt import spread
from gui.games.draw.figures import FigureEditor
from gui.games.draw.readying import ReadyPanel
from gui.games.draw.setting import SkillsAndSuits
from gui.games.draw.sheet import CharacterEditor, Traits

FRONT_END = FrontEnd(
    spread=spread,
    actions=actions,
    chip_move=chip_move,
    panels={"Call": CallPanel},
    ready_panel=ReadyPanel,
    sheet_editor=CharacterEditor,
    cast_kinds=(CastKind("Somebody new", (Figure,), lambda _: FigureEditor()),),
    sheet_panel=Traits,
    setting_editor=SkillsAndSuits,
    tales=tales,
    debt=debt,
    aces_low=True,
)
