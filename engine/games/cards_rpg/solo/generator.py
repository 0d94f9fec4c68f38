"""The generator's ways and people, as challenges and foes for CARDS."""

from engine.content.generator_tables import Way
from engine.games.cards_rpg.adventures import Challenge, ReadyStruggle, ReadyTask
from engine.games.cards_rpg.characters import CardsSetting, Foe
from engine.games.cards_rpg.phases import TARGETS, Stance
from engine.kit.generator import FINALE, Generator

# By pressure.
_TARGETS = (8, 7, 9, 10)
_HIT_POINTS = (6, 7, 9, 13)
_HURRIED = 1
"""The pressure from which a Task takes two cards. Otherwise any court card is sure of it."""
_ROUNDS = 3


class CardsGenerator(Generator):
    toll = 4
    boon = 3
    clock = 4
    setting: CardsSetting

    def challenge(self, way: Way, foe: str | None, pressure: int, harder: int) -> Challenge:
        is_finale = pressure == FINALE
        is_struggle = way.sort == "fight" or (is_finale and way.sort == "contest")
        if foe and is_struggle and not way.needs:
            stance = Stance(attack=(way.suit,))
            rounds = None if is_finale else _ROUNDS
            return ReadyStruggle(against=(foe,), stance=stance, rounds=rounds)
        factors: tuple[str, ...] = ()
        if way.sort == "gamble" or (is_finale and not way.needs):
            factors = ("having only one chance",)
        elif pressure >= _HURRIED and not way.needs:
            factors = ("being watched" if way.sort == "contest" else "having to hurry",)
        target = min(_TARGETS[pressure] + harder, TARGETS[-1])
        return ReadyTask(suit=way.suit, target=target, factors=factors)

    def member(self, name: str, pressure: int, is_fought: bool) -> Foe:
        foe = next(foe for foe in self.setting.cast if foe.name == name)
        stakes = self.stakes if pressure == FINALE else 0
        return foe.model_copy(update={"hit_points": _HIT_POINTS[pressure] + stakes})

    def hurts(self, way: Way) -> bool:
        return way.sort == "fight"
