"""The generator's ways and people, as challenges and foes for CARDS."""

from engine.content.generator_tables import Way
from engine.games.cards_rpg.adventures import Challenge, ReadyStruggle, ReadyTask
from engine.games.cards_rpg.characters import CardsSetting, Foe
from engine.games.cards_rpg.phases import TARGETS, Stance
from engine.kit.generator import FINALE, Generator

# By pressure.
_TARGETS = (6, 7, 8, 10)
_HIT_POINTS = (6, 7, 8, 11)
_ROUNDS = 3


class CardsGenerator(Generator):
    toll = 4
    boon = 3
    setting: CardsSetting

    def challenge(self, way: Way, foe: str | None, pressure: int, is_bold: bool) -> Challenge:
        is_finale = pressure == FINALE
        if foe and (way.sort == "fight" or (is_finale and way.sort == "contest")):
            stance = Stance(attack=(way.suit,))
            rounds = None if is_finale else _ROUNDS
            return ReadyStruggle(against=(foe,), stance=stance, rounds=rounds)
        factors: tuple[str, ...] = ()
        if way.sort == "gamble" or is_finale:
            factors = ("having only one chance",)
        elif way.sort == "contest" and pressure > 1:
            factors = ("being watched",)
        target = min(_TARGETS[pressure] + 2 * is_bold, TARGETS[-1])
        return ReadyTask(suit=way.suit, target=target, factors=factors)

    def member(self, name: str, pressure: int) -> Foe:
        foe = next(foe for foe in self.setting.cast if foe.name == name)
        return foe.model_copy(update={"hit_points": _HIT_POINTS[pressure]})

    def hurts(self, way: Way) -> bool:
        return way.sort == "fight"
