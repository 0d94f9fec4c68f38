"""How the automated GM runs CARDS."""

from collections.abc import Iterator

from engine.content.scenes import Approach
from engine.core.audience import SeatId
from engine.core.command import Command
from engine.core.results import Outcome
from engine.core.zones import discards_of
from engine.games.cards_rpg import commands as do
from engine.games.cards_rpg.adventures import (
    CardsAdventure,
    Challenge,
    ReadyAttack,
    ReadyStruggle,
    ReadyTask,
)
from engine.games.cards_rpg.characters import MOST_HIT_POINTS
from engine.games.cards_rpg.phases import TARGETS, Lull, Stance, Struggle, Task
from engine.games.cards_rpg.view import CardsView
from engine.kit.director import Director
from engine.text.prose import counted

_ROUNDS_A_HIT_POINT = 0.75
_FEWEST_ROUNDS = 4
_HIT_POINTS_FOR_LATENESS = 3


class CardsDirector(Director):
    house_rules = {"class_knack": "on"}
    coin = "card"
    formalities = (do.CloseTask,)
    view: CardsView
    adventure: CardsAdventure

    @property
    def standing(self) -> list[SeatId]:
        return [seat for seat in self.view.playing if seat in self.view.able]

    def tests(self, ready: Challenge) -> str:
        if isinstance(ready, ReadyStruggle):
            return "a Struggle"
        return (
            "a dodge" if isinstance(ready, ReadyAttack) else self.view.deck.suit_label(ready.suit)
        )

    def pitched(self, ready: Challenge) -> Challenge:
        if not isinstance(ready, ReadyTask):
            return ready
        return ready.model_copy(update={"target": min(ready.target + self.lateness, TARGETS[-1])})

    def _rounds(self, ready: ReadyStruggle) -> int | None:
        """A party shares the blows, so with no limit it would grind any foe down."""
        if ready.rounds or len(self.view.seats) == 1:
            return ready.rounds
        written = sum(self.adventure.members[foe].hit_points for foe in ready.against)
        return max(_FEWEST_ROUNDS, round(_ROUNDS_A_HIT_POINT * written))

    def scaled(self, entrance: Command) -> Command:
        """Hit points are written for one hero."""
        assert isinstance(entrance, do.BringIn)
        foe, party = entrance.member, len(self.standing)
        written = foe.hit_points + _HIT_POINTS_FOR_LATENESS * self.lateness
        hit_points = min(written * max(1, party), MOST_HIT_POINTS)
        return do.BringIn(member=foe.model_copy(update={"hit_points": hit_points}))

    def edge(self, ready: Challenge, seat: SeatId) -> str:
        suits = Stance().defence
        if not isinstance(ready, ReadyAttack):
            suits = ready.stance.attack if isinstance(ready, ReadyStruggle) else (ready.suit,)
        has_knack = self.view.house_rules.class_knack == "on"
        is_apt = has_knack and self.view.seats[seat].sheet.calling.suit in suits
        return "the knack" if is_apt else ""

    def danger(self, approach: Approach[Challenge]) -> str:
        ready = approach.challenge
        if not isinstance(ready, ReadyStruggle):
            return ""
        rounds = self._rounds(ready)
        length = f"Win in {counted(rounds, 'round')}" if rounds else "To the finish"
        return f"{length}; each card is health."

    def outcome(self, approach: Approach[Challenge]) -> Outcome:
        match self.view.phase:
            case Lull(last=Task(beaten_by=str())):
                return Outcome.SUCCESS
            case Lull(last=Task(everyone=True)) if self.view.result:
                return self.view.result.for_the_party
            case Lull(last=Struggle(against=foes)) if set(foes).isdisjoint(self.view.able):
                return Outcome.SUCCESS
        return Outcome.FAILURE

    def rest(self, seat: SeatId) -> Iterator[Command]:
        if lost := self.view.count(discards_of(seat)):
            yield do.Heal(who=seat, points=lost)

    def turning(self) -> bool | None:
        phase = self.view.phase
        last = phase.exchange if isinstance(phase, Struggle) and not phase.blow else None
        return last.attacker in self.view.seats if last and last.damage else None

    def interjection(self, ready: Challenge | None) -> Command | None:
        phase = self.view.phase
        if isinstance(phase, Struggle) and isinstance(ready, ReadyStruggle):
            has_hero = set(self.standing) - set(self.tale.bots)
            if not has_hero or phase.round > (self._rounds(ready) or phase.round):
                return do.EndStruggle()
        return None
