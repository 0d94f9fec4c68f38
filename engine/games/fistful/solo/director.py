"""How the automated Dealer runs A Fistful of Aces."""

from collections.abc import Iterator

from engine.commands import AdjustChips
from engine.content.adventures import Approach, on_stage
from engine.core.audience import SeatId
from engine.core.command import Command
from engine.core.levels import Level
from engine.core.results import Outcome
from engine.core.zones import play
from engine.games.fistful import commands as do
from engine.games.fistful.adventures import (
    Challenge,
    ReadyFight,
    ReadyGang,
    ReadyInitiative,
    ReadyShowdown,
    ReadyTask,
)
from engine.games.fistful.characters import Named
from engine.games.fistful.phases import Fight
from engine.games.fistful.view import FistfulView
from engine.kit.director import Director, is_last_chance

_HARDER_BY = {Level.GREENHORN: -1, Level.REGULAR: 0, Level.CARDSHARP: 1}
_HARDEST = 14
_MOST_CHIPS = 99


class FistfulDirector(Director):
    house_rules = {"outbid_choice": "dealer"}
    coin = "chip"
    formalities = (do.EndFight,)
    view: FistfulView

    def tests(self, ready: Challenge) -> str:
        suit = self.view.deck.suit_label(ready.suit)
        return f"a poker hand in {suit}" if isinstance(ready, ReadyShowdown) else suit

    def can_attempt(self, ready: Challenge, seat: SeatId) -> bool:
        if not isinstance(ready, ReadyShowdown):
            return True
        return self.view.chips(seat) > 0 and not self._must_be_worn_down(ready.against)

    # A poker hand plays itself, so the levels differ in how much they let rest on one.

    def _must_be_worn_down(self, name: str) -> bool:
        """A Cardsharp's adversary sits down to cards only when out of chips."""
        is_sharp = self.tale.level is Level.CARDSHARP and self._can_be_fought(name)
        return is_sharp and self.view.chips(on_stage(self.view)[name]) > 0

    def _allows_poker(self, name: str | None) -> bool:
        """In a fight, only against somebody who would sit down to a hand anyway."""
        others = (each.challenge for each in self.adventure.scenes[self.tale.place].approaches)
        is_offered = any(
            isinstance(each, ReadyShowdown) and each.against == name for each in others
        )
        return is_offered and self.tale.level is not Level.CARDSHARP

    def _deals_again(self, approach: Approach[Challenge]) -> bool:
        """A Greenhorn lets no tale end on the first lost hand."""
        ready, is_green = approach.challenge, self.tale.level is Level.GREENHORN
        is_last_hand = isinstance(ready, ReadyShowdown) and is_last_chance(approach)
        return is_green and is_last_hand and self._can_be_fought(ready.against)

    def _can_be_fought(self, name: str | None) -> bool:
        """Otherwise a poker hand is the only way through the scene, and must settle it."""
        others = (each.challenge for each in self.adventure.scenes[self.tale.place].approaches)
        return any(other.against == name and self._is_fight(other) for other in others)

    def pitched(self, ready: Challenge) -> Challenge:
        """A party has a speciality for everything, and help besides."""
        if isinstance(ready, ReadyTask | ReadyGang) and self._is_fight(ready):
            terms = ready.model_dump(include=set(ReadyGang.model_fields) - {"kind"})
            return ReadyFight(**terms, too_early=not self._allows_poker(ready.against))
        if isinstance(ready, ReadyTask) and ready.target:
            target = ready.target + len(self.standing) // 2 + _HARDER_BY[self.tale.level]
            target = max(1, min(target, max(ready.target, _HARDEST)))
            return ready.model_copy(update={"target": target})
        return ready

    def scaled(self, entrance: Command) -> Command:
        """An adversary's chips are written for one hero."""
        assert isinstance(entrance, do.BringIn)
        if not isinstance(entrance.member, Named):
            return entrance
        chips = min(entrance.member.chips * max(1, len(self.standing)), _MOST_CHIPS)
        return do.BringIn(member=entrance.member.model_copy(update={"chips": chips}))

    def edge(self, ready: Challenge, seat: SeatId) -> str:
        return ready.applying(self.view, [seat]).get(seat, "")

    def danger(self, approach: Approach[Challenge]) -> str:
        ready = approach.challenge
        if not self.tale.attempts and self._deals_again(approach):
            return "Needs a pair. You get a second chance."
        if isinstance(ready, ReadyShowdown):
            return "Needs a pair, and stakes your chips."
        if not self._is_fight(ready):
            return "Losing hurts." if isinstance(ready, ReadyTask) and ready.injures else ""
        length = "To the finish" if is_last_chance(approach) else "Until you lose a round"
        return f"{length}, at a chip a hit."

    def _is_fight(self, ready: Challenge) -> bool:
        """Whether it takes rounds, to wear down a gang or a named adversary."""
        if isinstance(ready, ReadyTask) and ready.injures and ready.against:
            return isinstance(self.adventure.members[ready.against], Named)
        return isinstance(ready, ReadyGang | ReadyFight)

    def outcome(self, approach: Approach[Challenge]) -> Outcome:
        ready, result = approach.challenge, self.view.result
        if self._is_fight(ready):
            foes = (self.view.cast[on_stage(self.view)[name]] for name in ready.cast)
            return Outcome.FAILURE if any(foe.left for foe in foes) else Outcome.SUCCESS
        if result is None:  # Nobody staked, so a second deal would be help for nothing.
            return Outcome.FAILURE
        if isinstance(ready, ReadyInitiative):
            is_first = any(play(seat) in result.lit for seat in self.tale.party)
            return Outcome.SUCCESS if is_first else Outcome.FAILURE
        outcome, *others = result.outcomes.values() or [Outcome.FAILURE]
        if others:
            return result.for_the_party
        if outcome is Outcome.FAILURE and self.tale.attempts == 1 and self._deals_again(approach):
            return Outcome.STAND_OFF
        return outcome

    def dues(self, seat: SeatId, change: int) -> Iterator[Command]:
        yield AdjustChips(player=seat, change=max(change, -self.view.chips(seat)))

    def interjection(self, ready: Challenge | None) -> Command | None:
        """Allies always help, and whoever steps up to a showdown has their speciality too."""
        view = self.view
        if view.fight and not view.in_challenge and self._is_driven_off(view.fight):
            return do.EndFight()
        if ready is None or not view.in_challenge or view.contest.suit is not ready.suit:
            return None
        players = view.contest.players
        wishes: list[Command] = [
            do.AllowSpeciality(side=seat, speciality=speciality)
            for seat, speciality in ready.applying(view, players).items()
            if seat in players and seat not in view.contest.specialities
        ]
        wishes += (do.AllyHelps(ally=who, player=players[0]) for who in view.cast)
        return next((wish for wish in wishes if wish.refusal(view) is None), None)

    def _is_driven_off(self, fight: Fight) -> bool:
        """Unless the tale rests on it, a fight is lost at one failure for each who is in it."""
        has_hero = set(self.standing) - set(self.tale.bots)
        return not has_hero or (fight.failures >= len(fight.party) and not self.tale.is_last_chance)

    def could_use_help(self) -> bool:
        if not self.view.in_challenge:
            return False
        contest, heroes = self.view.contest, set(self.standing) - set(self.tale.bots)
        is_deciding = not contest.keeping and set(contest.yet_to_play) & set(self.tale.party)
        return bool(is_deciding and heroes and heroes.isdisjoint(contest.helped))
