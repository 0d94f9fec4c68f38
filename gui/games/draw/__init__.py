"""Draw! at the table."""

from gui.front_end import FrontEnd
from gui.games.draw.actions import actions, chip_move, tales
from gui.games.draw.calling import CallPanel
from gui.games.draw.felt import spread
from gui.games.draw.setting import SkillsAndSuits
from gui.games.draw.sheet import CharacterEditor, Traits

FRONT_END = FrontEnd(
    spread=spread,
    actions=actions,
    chip_move=chip_move,
    panels={"Call": CallPanel},
    sheet_editor=CharacterEditor,
    sheet_panel=Traits,
    setting_editor=SkillsAndSuits,
    tales=tales,
    aces_low=True,
)
