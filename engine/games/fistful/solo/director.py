"""How the automated Dealer runs A Fistful of Aces."""

from collections.abc import Iterator

from engine.commands import AdjustChips
from engine.content.scenes import Approach, on_stage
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
from engine.games.fistful.characters import STARTING_CHIPS, Named
from engine.games.fistful.phases import Fight, Lull, Task
from engine.games.fistful.view import FistfulView
from engine.kit.director import Director

_HARDER_BY = {Level.GREENHORN: -2, Level.REGULAR: 0, Level.CARDSHARP: 1}
_WORN_DOWN = {Level.GREENHORN: 2, Level.REGULAR: 1, Level.CARDSHARP: 0}
"""With so few chips, the foe in a scene that takes several successes will play a poker hand."""
_HARDEST = 15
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
        if self.tale.takes > 1:
            who = on_stage(self.view).get(name or "")
            return who is not None and self.view.chips(who) <= _WORN_DOWN[self.tale.level]
        others = (each.challenge for each in self.adventure.scenes[self.tale.place].approaches)
        is_offered = any(
            isinstance(each, ReadyShowdown) and each.against == name for each in others
        )
        return is_offered and self.tale.level is not Level.CARDSHARP

    def _deals_again(self, approach: Approach[Challenge]) -> bool:
        """A Greenhorn lets no tale end on the first lost hand."""
        ready, is_green = self.pitched(approach.challenge), self.tale.level is Level.GREENHORN
        is_last_hand = isinstance(ready, ReadyShowdown) and self.is_last_chance(approach)
        return is_green and is_last_hand and self._can_be_fought(ready.against)

    def _can_be_fought(self, name: str | None) -> bool:
        """Otherwise a poker hand is the only way through the scene, and must settle it."""
        others = (each.challenge for each in self.adventure.scenes[self.tale.place].approaches)
        return any(other.against == name and self.is_fight(other) for other in others)

    def pitched(self, ready: Challenge) -> Challenge:
        """A party has a speciality for everything, and help besides."""
        if self.is_fight(ready):
            terms = ready.model_dump(include=set(ReadyFight.model_fields) - {"kind", "injures"})
            terms["too_early"] = terms.get("too_early") or not self._allows_poker(ready.against)
            return ReadyFight(**terms, injures=getattr(ready, "injures", True))
        if isinstance(ready, ReadyTask) and ready.target:
            target = ready.target + len(self.standing) // 2 + _HARDER_BY[self.tale.level]
            target += self.lateness
            target = max(1, min(target, max(ready.target, _HARDEST)))
            return ready.model_copy(update={"target": target})
        return ready

    def scaled(self, entrance: Command) -> Command:
        """An adversary's chips are written for one hero."""
        assert isinstance(entrance, do.BringIn)
        if not isinstance(entrance.member, Named):
            return entrance
        written = entrance.member.chips + self.lateness * (not entrance.member.ally)
        chips = min(written * max(1, len(self.standing)), _MOST_CHIPS)
        return do.BringIn(member=entrance.member.model_copy(update={"chips": chips}))

    def edge(self, ready: Challenge, seat: SeatId) -> str:
        return ready.applying(self.view, [seat]).get(seat, "")

    def danger(self, approach: Approach[Challenge]) -> str:
        ready = self.pitched(approach.challenge)
        if not self.tale.attempts and self._deals_again(approach):
            return "Needs a pair. You get a second chance."
        if isinstance(ready, ReadyShowdown):
            return "Needs a pair, and stakes your chips."
        if not self.is_fight(ready):
            return "Losing hurts." if isinstance(ready, ReadyTask) and ready.injures else ""
        length = "To the finish" if self.is_last_chance(approach) else "Until you lose a round"
        return f"{length}, at a chip a hit."

    def is_fight(self, ready: Challenge) -> bool:
        """Whether it takes rounds, to wear down a gang or a named adversary."""
        if isinstance(ready, ReadyShowdown):  # One hand must not settle what takes several.
            return self.tale.takes > 1
        if isinstance(ready, ReadyTask) and ready.injures and ready.against:
            return isinstance(self.adventure.members[ready.against], Named)
        return isinstance(ready, ReadyGang | ReadyFight)

    def outcome(self, approach: Approach[Challenge]) -> Outcome:
        ready, result = approach.challenge, self.view.result
        if self.is_fight(ready):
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

    def rest(self, seat: SeatId) -> Iterator[Command]:
        if (short := STARTING_CHIPS - self.view.chips(seat)) > 0:
            yield AdjustChips(player=seat, change=short)

    def was_bought(self) -> bool:
        last = self.view.phase.last if isinstance(self.view.phase, Lull) else None
        is_claimed = self.view.result and self.view.result.rule in ("F18", "F35")
        return bool(isinstance(last, Task) and last.insured_by and is_claimed)

    def turning(self) -> bool | None:
        view = self.view
        if not (view.fight and view.result) or view.in_challenge or view.result.rule == "F18":
            return None
        outcome = next(iter(view.result.outcomes.values()), Outcome.STAND_OFF)
        return None if outcome is Outcome.STAND_OFF else outcome is Outcome.SUCCESS

    def interjection(self, ready: Challenge | None) -> Command | None:
        """Allies always help, and whoever steps up to a showdown has their speciality too."""
        view = self.view
        if view.fight and not view.in_challenge and self._is_driven_off(view.fight):
            return do.EndFight()
        if ready and view.fight and view.is_between_turns and view.fight.too_early:
            return self._sitting_down(self.pitched(ready), view.fight)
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

    def _sitting_down(self, ready: Challenge, fight: Fight) -> Command | None:
        """A foe who has been worn down will let the rest ride on a hand."""
        if not isinstance(ready, ReadyFight) or ready.too_early:
            return None
        party = [seat for seat in fight.party if seat in self.standing]
        call = ready.call(self.view, party, fight.description)
        return None if call.refusal(self.view) else call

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
