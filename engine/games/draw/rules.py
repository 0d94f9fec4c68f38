"""Draw!, put together."""

from engine.games.draw import commands
from engine.games.draw.adventures import DrawAdventure
from engine.games.draw.characters import Character, DrawSetting
from engine.games.draw.house_rules import DrawRules
from engine.games.draw.state import DrawState
from engine.games.draw.view import DrawView
from engine.ruleset import Ruleset, commands_of

RULES = Ruleset(
    name="draw",
    credit="micorku-worldbits.blogspot.com/2011/09/draw.html",
    state=DrawState,
    view=DrawView,
    sheet=Character,
    house_rules=DrawRules,
    setting=DrawSetting,
    default_setting="modern",
    commands=commands_of(commands, can_fall=False),
    adventure=DrawAdventure,
)
