"""Practice in Draw!: one hand, with chips to spend or keep."""

from random import Random

from engine.commands import AdjustChips
from engine.core.cards import Suit
from engine.core.chips import Chip
from engine.core.command import Command
from engine.core.levels import Level
from engine.core.results import Outcome
from engine.games.draw.commands import CallChallenge
from engine.games.draw.view import DrawView
from engine.kit.drill import PLAYER, Drill

_DIFFICULTIES = {Level.GREENHORN: (2, 3), Level.REGULAR: (3, 4, 5), Level.CARDSHARP: (5, 6, 7)}
_MOST_GOLD = 3


class Hand(Drill):
    name = "hand"
    title = "A hand"
    goal = "Beat the Dealer’s hand. Spend gold or your black chip only where it earns its price."

    def move_on(self, view: DrawView, level: Level, random: Random) -> Command:
        for chip, count in ((Chip.GOLD, random.randint(1, _MOST_GOLD)), (Chip.BLACK, 1)):
            if not view.chips(PLAYER, chip):
                return AdjustChips(player=PLAYER, change=count, chip=chip)
        return CallChallenge(
            party=(PLAYER,),
            skill=random.choice(list(filter(view.seats[PLAYER].sheet.rank, view.skills))),
            difficulty=random.choice(_DIFFICULTIES[level]),
            suit=random.choice(list(Suit)),
        )

    def outcome(self, view: DrawView) -> Outcome:
        return view.result.outcomes[PLAYER] if view.result else Outcome.FAILURE


DRILLS = (Hand,)
