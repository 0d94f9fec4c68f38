"""The generator's ways and people, as challenges and cast for A Fistful of Aces."""

from engine.content.generator_tables import Way
from engine.games.fistful.adventures import Challenge, ReadyFight, ReadyShowdown, ReadyTask
from engine.games.fistful.characters import Extra, FistfulSetting, Member, Named
from engine.kit.generator import FINALE, Generator

_TARGET = 14

# By pressure.
_GANGS = (2, 2, 3, 3)
_CHIPS = (1, 1, 2, 4)


class FistfulGenerator(Generator):
    toll = 1
    boon = 1
    clock = 4
    setting: FistfulSetting

    def challenge(self, way: Way, foe: str | None, pressure: int, harder: int) -> Challenge:
        is_fight = way.sort == "fight" or pressure == FINALE
        if foe is None or (not is_fight and (way.sort == "feat" or way.needs)):
            target = _TARGET + harder
            return ReadyTask(suit=way.suit, target=target, specialities=way.skills)
        member = self.member(foe, pressure, is_fight)
        apt = [name for name in member.every_speciality if name in way.skills]
        if isinstance(member, Named):
            apt += member.in_suit(way.suit)
            if pressure == FINALE:  # A villain at bay tries anything.
                apt += member.every_speciality
        terms = {
            "suit": way.suit,
            "against": foe,
            "specialities": way.skills,
            "their_speciality": apt[0] if apt else None,
        }
        if is_fight:  # A villain is not talked round with one card, but worn down.
            return ReadyFight.model_validate(terms | {"modifier": max(0, -harder)})
        return (ReadyShowdown if way.sort == "gamble" else ReadyTask).model_validate(terms)

    def member(self, name: str, pressure: int, is_fought: bool) -> Member:
        member = next(member for member in self.setting.cast if member.name == name)
        if isinstance(member, Extra):
            return member.model_copy(update={"count": _GANGS[pressure] if is_fought else 1})
        stakes = (self.stakes + 1) // 2 if pressure == FINALE else 0
        return member.model_copy(update={"chips": _CHIPS[pressure] + stakes, "ally": False})
