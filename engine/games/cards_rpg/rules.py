"""CARDS, put together."""

from engine.commands import AdjustChips
from engine.games.cards_rpg import commands
from engine.games.cards_rpg.adventures import CardsAdventure
from engine.games.cards_rpg.characters import CardsSetting, Character
from engine.games.cards_rpg.house_rules import CardsRules
from engine.games.cards_rpg.state import CardsState
from engine.games.cards_rpg.view import CardsView
from engine.ruleset import Ruleset, commands_of

RULES = Ruleset(
    name="cards",
    credit="z-toast.blogspot.com",
    state=CardsState,
    view=CardsView,
    sheet=Character,
    house_rules=CardsRules,
    setting=CardsSetting,
    default_setting="dungeon",
    commands=tuple(kind for kind in commands_of(commands) if kind is not AdjustChips),  # No chips.
    adventure=CardsAdventure,
)
