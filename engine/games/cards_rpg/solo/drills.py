"""Practice in CARDS: hidden targets, and a Struggle."""

from random import Random

from engine.core.cards import Suit
from engine.core.command import Command
from engine.core.levels import Level
from engine.core.results import Outcome
from engine.games.cards_rpg import commands as do
from engine.games.cards_rpg.characters import CardPlaying, CardsSetting
from engine.games.cards_rpg.phases import TARGETS, Lull, Stance, Task, hint_for
from engine.games.cards_rpg.view import CardsView
from engine.kit.drill import PLAYER, Drill

_TASKS = ("The first of three Tasks", "The second of three Tasks", "The last of three Tasks")
_COMPLICATED = {Level.GREENHORN: 0, Level.REGULAR: 0.25, Level.CARDSHARP: 0.5}
"""How often a Task has a complicating factor."""
_FACTORS = ("darkness", "haste", "being watched")
_HIT_POINTS = 8
_HEALTH = 18
"""With a whole deck, a character would outlast any foe however they played."""


class HiddenTargets(Drill):
    name = "targets"
    title = "Hidden targets"
    goal = "Beat three Tasks in a row, on hints alone. What you spend on one is gone for the next."

    def move_on(self, view: CardsView, level: Level, random: Random) -> Command:
        target, is_complicated = random.choice(TARGETS), random.random() < _COMPLICATED[level]
        return do.CallTask(
            party=(PLAYER,),
            suit=random.choice(list(Suit)),
            target=target,
            hint=hint_for(target),
            factors=(random.choice(_FACTORS),) if is_complicated else (),
            description=_TASKS[view.challenges_called],
        )

    def outcome(self, view: CardsView) -> Outcome | None:
        match view.phase:
            case Lull(last=Task(beaten_by=str())):
                return Outcome.SUCCESS if view.challenges_called == len(_TASKS) else None
        return Outcome.FAILURE

    def is_playable(self, view: CardsView) -> bool:
        return any(view.action(PLAYER).plays(view.hand))


class Struggle(Drill):
    name = "struggle"
    title = "A Struggle"
    goal = "You are wounded already, and every card is health. Bring them down before you fall."
    is_to_the_finish = True
    setting: CardsSetting

    def move_on(self, view: CardsView, level: Level, random: Random) -> Command:
        if wounds := view.health[PLAYER] - _HEALTH:
            return do.Harm(who=PLAYER, points=wounds)
        if not view.cast:
            foes = [foe for foe in self.setting.cast if isinstance(foe, CardPlaying)]
            foe = random.choice(foes or [CardPlaying(name="Rival", hit_points=_HIT_POINTS)])
            return do.BringIn(member=foe.model_copy(update={"hit_points": _HIT_POINTS}))
        return do.CallStruggle(
            party=(PLAYER,),
            against=tuple(view.cast),
            stance=Stance(attack=(view.seats[PLAYER].sheet.calling.suit,)),
        )

    def outcome(self, view: CardsView) -> Outcome:
        return Outcome.SUCCESS if view.beaten else Outcome.FAILURE


DRILLS = (HiddenTargets, Struggle)
