"""Practice in A Fistful of Aces: a duel, a showdown and a gang."""

from random import Random

from engine.commands import AdjustChips
from engine.core.audience import DEALER
from engine.core.cards import Suit
from engine.core.command import Command
from engine.core.levels import Level
from engine.core.results import Outcome
from engine.games.fistful import commands as do
from engine.games.fistful.characters import STARTING_CHIPS, Extra, FistfulSetting, Named
from engine.games.fistful.phases import Adversary
from engine.games.fistful.view import FistfulView
from engine.kit.drill import PLAYER, Drill

_GANGS = {Level.GREENHORN: 3, Level.REGULAR: 4, Level.CARDSHARP: 5}
_CHIPS_AGAINST_A_GANG = 2
"""With one for each of the gang, insurance alone would win."""
_LIMITS = range(1, STARTING_CHIPS)
"""Any of these can be outbid."""
_EDGES = {Level.GREENHORN: 1, Level.REGULAR: 0, Level.CARDSHARP: -1}
"""A poker hand plays itself, so the levels differ in who has a speciality."""


class _AgainstOneFoe(Drill):
    setting: FistfulSetting

    def _adversary(self, chips: int, random: Random) -> Command:
        named = [each for each in self.setting.cast if isinstance(each, Named) and not each.ally]
        member = random.choice(named or [Named(name="Rival")])
        return do.BringIn(member=member.model_copy(update={"chips": chips}))

    def outcome(self, view: FistfulView) -> Outcome | None:
        if view.fight:
            return None
        return Outcome.SUCCESS if view.beaten else Outcome.FAILURE


def _terms(view: FistfulView, edge: int, random: Random) -> tuple[Suit, dict[str, str]]:
    """A suit, and each side's speciality in it. If it can, it gives the player that edge."""
    (foe,) = view.cast
    sheet, member = view.seats[PLAYER].sheet, view.members[foe]

    def applying(suit: Suit) -> dict[str, str]:
        if isinstance(member, Extra):
            theirs = member.every_speciality if member.high_suit is suit else ()
        else:
            theirs = member.in_suit(suit)
        held = {PLAYER: sheet.in_suit(suit), foe: theirs}
        return {who: names[0] for who, names in held.items() if names}

    def misfit(suit: Suit) -> int:
        return abs((PLAYER in applying(suit)) - (foe in applying(suit)) - edge)

    suit = min(random.sample(list(Suit), len(Suit)), key=misfit)
    return suit, applying(suit)


def _fight(view: FistfulView, description: str, random: Random) -> Command:
    suit, specialities = _terms(view, 0, random)
    return do.CallFight(
        party=(PLAYER,),
        foes=tuple(view.cast),
        suit=suit,
        too_early=True,
        description=description,
        specialities=specialities,
    )


class Duel(_AgainstOneFoe):
    name = "duel"
    title = "A duel"
    goal = "Card against card, at five chips a side and a chip a hit. Make your hand last."
    is_to_the_finish = True

    def move_on(self, view: FistfulView, level: Level, random: Random) -> Command:
        if not view.cast:
            return self._adversary(STARTING_CHIPS, random)
        return _fight(view, self.title, random)


class Showdown(_AgainstOneFoe):
    name = "showdown"
    title = "A showdown"
    goal = "One poker hand for the scene. Lay your best five, and stake what they are worth."

    def move_on(self, view: FistfulView, level: Level, random: Random) -> Command:
        if not view.cast:
            return self._adversary(random.choice(_LIMITS), random)
        (foe,) = view.cast
        suit, specialities = _terms(view, _EDGES[level], random)
        return do.CallShowdown(
            player=PLAYER,
            suit=suit,
            against=Adversary(leader=foe),
            specialities={DEALER if who == foe else who: s for who, s in specialities.items()},
        )

    def outcome(self, view: FistfulView) -> Outcome:
        return view.result.outcomes[PLAYER] if view.result else Outcome.FAILURE

    def is_playable(self, view: FistfulView) -> bool:
        return view.holds_a_pair()


class Gang(_AgainstOneFoe):
    name = "gang"
    title = "A gang"
    goal = "Down them card by card. Any of them can hit you, and you have only two chips."
    is_to_the_finish = True

    def move_on(self, view: FistfulView, level: Level, random: Random) -> Command:
        if spare := view.chips(PLAYER) - _CHIPS_AGAINST_A_GANG:
            return AdjustChips(player=PLAYER, change=-spare)
        if not view.cast:
            extras = [each for each in self.setting.cast if isinstance(each, Extra)]
            rough = [each for each in extras if each.high_suit and not each.high_suit.is_red]
            member = random.choice(rough or extras or [Extra(name="Ruffian")])
            return do.BringIn(member=member.model_copy(update={"count": _GANGS[level]}))
        return _fight(view, self.title, random)


DRILLS = (Duel, Showdown, Gang)
