"""A Fistful of Aces at the table."""

from engine.games.fistful.characters import Extra, Named
from gui.front_end import CastKind, FrontEnd
from gui.games.fistful.actions import actions, chip_move
from gui.games.fistful.calling import CallPanel
from gui.games.fistful.cast import CastPanel, ExtraEditor, NamedEditor
from gui.games.fistful.felt import spread
from gui.games.fistful.readying import ReadyPanel
from gui.games.fistful.sheet import CharacterEditor, Learning

FRONT_END = FrontEnd(
    spread=spread,
    actions=actions,
    chip_move=chip_move,
    panels={"Call": CallPanel, "Cast": CastPanel},
    ready_panel=ReadyPanel,
    sheet_editor=CharacterEditor,
    cast_kinds=(
        CastKind("New extras", (Extra,), ExtraEditor),
        CastKind("New named", (Named,), NamedEditor),
    ),
    sheet_panel=Learning,
)
