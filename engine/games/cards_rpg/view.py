"""What one viewer knows of a game of CARDS."""

from collections.abc import Iterable
from dataclasses import dataclass, replace

from engine.core.audience import DEALER, SeatId, Viewer
from engine.core.cards import Card, Suit
from engine.core.command import Refused, require
from engine.core.seats import Sheet
from engine.core.views import View
from engine.games.cards_rpg.characters import Character, Rated
from engine.games.cards_rpg.house_rules import CardsRules
from engine.games.cards_rpg.phases import Blow, Lull, Struggle, Task, Who
from engine.games.cards_rpg.scoring import Reckoning, Terms, damage, threat, value_against
from engine.games.cards_rpg.state import CardsState


@dataclass(frozen=True, slots=True)
class Preview:
    """What staged cards would do, as far as the viewer can know."""

    reckoning: Reckoning
    text: str
    succeeds: bool | None = None
    damage: int | None = None
    """Dealt by an attack, or taken by a defence."""


class CardsView(View[Character]):
    house_rules: CardsRules

    def __init__(self, state: CardsState, viewer: Viewer, revision: int) -> None:
        super().__init__(state, viewer, revision)
        self.suits = dict(state.meanings)
        self.phase = state.phase
        self.cast = state.cast
        self.factors = state.factors
        everyone = (*state.seats, *state.cast)
        self.health = {who: state.standing(who) for who in everyone}
        """The cards in a character’s deck, or a foe’s hit points."""
        self.conditions = {who: state.condition(who) for who in everyone}
        self.able = list(filter(state.can_act, everyone))
        """Who can attempt or attack."""
        self.vulnerable = list(filter(state.can_be_attacked, everyone))
        self.target: int | None = None
        """That of the open Task, if this viewer knows it."""
        if isinstance(state.phase, Task):
            self.target = state.target if viewer.seat == DEALER else state.phase.target

    def vet(self, sheet: Sheet, *, new: bool) -> None:
        require(isinstance(sheet, Character), "That character belongs to another game.")

    def newcomer(self, name: str) -> Character:
        return Character(name=name)

    # With no such challenge under way, whatever wanted it is refused.

    @property
    def challenge(self) -> Task | Struggle:
        if isinstance(self.phase, Lull):
            raise Refused("No challenge is under way.")
        return self.phase

    @property
    def task(self) -> Task:
        if not isinstance(self.phase, Task):
            raise Refused("No Task is open.")
        return self.phase

    @property
    def struggle(self) -> Struggle:
        if not isinstance(self.phase, Struggle):
            raise Refused("No Struggle is under way.")
        return self.phase

    @property
    def blow(self) -> Blow | None:
        """The attack that awaits its defence, if there is one."""
        return self.phase.blow if isinstance(self.phase, Struggle) else None

    def full_health(self, who: Who) -> int:
        if who in self.cast:
            return max(self.cast[who].member.hit_points, self.health[who])
        return len(self.deck.pack) - self.house_rules.hand_size

    def seat_of(self, who: Who) -> SeatId:
        """Who holds the cards that somebody plays."""
        return DEALER if who in self.cast else who

    def rated(self, who: Who) -> Rated | None:
        foe = self.cast[who].member if who in self.cast else None
        return foe if isinstance(foe, Rated) else None

    @property
    def actors(self) -> list[Who]:
        """For whom the viewer may play now: themselves, or for the GM some foes."""
        match self.phase:
            case Task(allows_retries=True, party=party):
                ready = [who for who in party if who in self.able]
            case Task():
                ready = list(self.awaited)
            case Struggle(blow=blow, attackers=attackers):
                ready = [blow.defender] if blow else attackers
            case _:
                ready = []
        return [who for who in ready if self.seat_of(who) == self.seat]

    def targets(self, attacker: Who) -> list[Who]:
        return [who for who in self.struggle.opponents(attacker) if who in self.vulnerable]

    def terms(
        self, challenge: Task | Struggle, who: Who, suits: tuple[Suit, ...], target: int | None
    ) -> Terms:
        """Everything that bears on what somebody does in a challenge (C5, C9)."""
        factors, knack = self.factors.get(who, ()), None
        if who in self.seats:
            factors = (*challenge.factors, *factors)
            if self.house_rules.class_knack == "on":
                knack = self.seats[who].sheet.calling.suit
        modifier = challenge.modifiers.get(who, 0)
        return Terms(suits, target, tuple(dict.fromkeys(factors)), knack, modifier, self.deck)

    def action(self, who: Who) -> Terms:
        """What somebody’s cards would be played for now: the Task, a defence or an attack."""
        challenge = self.challenge
        if isinstance(challenge, Task):
            return self.terms(challenge, who, challenge.suits, self.target)
        stance = challenge.stance_of(who)
        if challenge.blow and challenge.blow.defender == who:
            return self.terms(challenge, who, stance.defence, challenge.blow.value)
        return self.terms(challenge, who, stance.attack, 0)

    def preview(self, who: Who, cards: Iterable[Card], target: Who | None = None) -> Preview:
        """How many cards are needed and why, and what these would do. An attack has a target."""
        action = self.action(who)
        played = action.reckon(cards)
        if played.fault or not played.cards:
            return Preview(played, str(played))
        if played.value is None or action.target is None:
            return Preview(played, f"{played} against a hidden target")
        if isinstance(self.phase, Task) and not self.phase.is_attack:
            succeeds = played.value >= action.target
            verdict = "succeeds" if succeeds else "fails"
            return Preview(played, f"{played} against {action.target}: {verdict}", succeeds)
        blow = self.blow if self.blow and self.blow.defender == who else None
        if blow or isinstance(self.phase, Task):
            taken = damage(blow.worths if blow else [action.target], played.value)
            verdict = f"{taken} damage" if taken else "unhurt"
            against = value_against(blow.worths, played.value) if blow else action.target
            return Preview(played, f"{played} against {against}: {verdict}", not taken, taken)
        if target and (foe := self.rated(target)):
            defence = self.struggle.rating(target, foe.defence)
            dealt = damage(played.worths, defence)
            verdict = f"{dealt} damage" if dealt else "misses"
            counted_as = replace(action, target=defence).reckon(played.cards)
            return Preview(played, f"{counted_as} against {defence}: {verdict}", dealt > 0, dealt)
        if played.cards[1:]:
            return Preview(played, f"{played.working}: {threat(played.worths)}")
        return Preview(played, str(played))
