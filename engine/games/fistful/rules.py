"""A Fistful of Aces, put together."""

from engine.games.fistful import commands
from engine.games.fistful.adventures import FistfulAdventure
from engine.games.fistful.characters import Character, FistfulSetting
from engine.games.fistful.house_rules import FistfulRules
from engine.games.fistful.state import FistfulState
from engine.games.fistful.view import FistfulView
from engine.ruleset import Ruleset, commands_of

RULES = Ruleset(
    name="fistful",
    credit="running-the-game.blogspot.com/2014/09/a-fistful-of-aces-playing-card-rpg.html",
    state=FistfulState,
    view=FistfulView,
    sheet=Character,
    house_rules=FistfulRules,
    setting=FistfulSetting,
    default_setting="old-west",
    commands=commands_of(commands),
    adventure=FistfulAdventure,
)
