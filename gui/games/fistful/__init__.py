"""A Fistful of Aces at the table."""

from gui.front_end import FrontEnd
from gui.games.fistful.actions import actions, chip_move
from gui.games.fistful.calling import CallPanel
from gui.games.fistful.cast import CastPanel
from gui.games.fistful.felt import spread
from gui.games.fistful.sheet import CharacterEditor, Learning

FRONT_END = FrontEnd(
    spread=spread,
    actions=actions,
    chip_move=chip_move,
    panels={"Call": CallPanel, "Cast": CastPanel},
    sheet_editor=CharacterEditor,
    sheet_panel=Learning,
)
