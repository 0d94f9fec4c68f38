"""Ready challenges for CARDS, and the adventures that hold them."""

from collections.abc import Mapping, Sequence
from typing import Annotated, Literal

from pydantic import Field, PositiveInt

from engine.content.adventures import Adventure
from engine.content.scenes import Ready, find
from engine.core.audience import SeatId
from engine.core.cards import Suit
from engine.core.command import Command, Refused, require
from engine.core.model import Line, Name
from engine.games.cards_rpg.calls import CallAttack, CallStruggle, CallTask
from engine.games.cards_rpg.cast import BringIn
from engine.games.cards_rpg.characters import Foe
from engine.games.cards_rpg.phases import Factors, Stance, Target, Value, hint_for
from engine.games.cards_rpg.rulings import Harm, Heal
from engine.games.cards_rpg.view import CardsView
from engine.text.prose import listed


class _Ready(Ready):
    factors: Factors = ()

    @property
    def _complications(self) -> str:
        return f", complicated by {listed(self.factors)}" if self.factors else ""


class ReadyTask(_Ready):
    kind: Literal["task"] = "task"
    suit: Suit
    target: Target
    hidden: bool = True
    hint: Line = ""
    """All that the players are told of a hidden target. By default, an honest vague sense."""
    everyone: bool = False
    """Whether the whole party faces it, each succeeding or failing alone (C7)."""

    @property
    def is_for_everyone(self) -> bool:
        return self.everyone

    @property
    def _hint(self) -> str:
        return self.hint or (hint_for(self.target) if self.hidden else "")

    def call(self, view: CardsView, party: Sequence[SeatId], description: str = "") -> Command:
        return CallTask(
            party=tuple(party),
            description=description,
            factors=self.factors,
            suit=self.suit,
            target=self.target,
            hidden=self.hidden,
            hint=self._hint,
            everyone=self.everyone,
        )

    def terms(self, view: CardsView) -> str:
        return self._line(view, f"“{self._hint}”" if self.hidden else f"target {self.target}")

    def describe(self, view: CardsView) -> str:
        return self._line(
            view, f"hidden target {self.target}" if self.hidden else f"target {self.target}"
        )

    def _line(self, view: CardsView, target: str) -> str:
        suit = view.deck.meaning(self.suit, view.suits)
        return f"{suit}, {target}{self._complications}"


class ReadyStruggle(_Ready):
    """With no foes, it sets the first of two players against the second."""

    kind: Literal["struggle"] = "struggle"
    against: tuple[Name, ...]
    stance: Stance = Stance()
    ambush: bool = False
    rounds: PositiveInt | None = None
    """How long the party has to win it, if it is not to the finish."""

    @property
    def cast(self) -> tuple[str, ...]:
        return self.against

    @property
    def players(self) -> int | None:
        return None if self.against else 2

    @property
    def is_for_everyone(self) -> bool:
        return bool(self.against)

    @property
    def is_fight(self) -> bool:
        return bool(self.against)

    @property
    def is_surprise(self) -> bool:
        return self.ambush

    def fault(self, cast: Mapping[str, Foe]) -> str | None:
        is_repeated = len(set(self.against)) < len(self.against)
        return "a foe can take part only once" if is_repeated else None

    def call(self, view: CardsView, party: Sequence[SeatId], description: str = "") -> Command:
        foes = tuple(find(view, name) for name in self.against)
        require(foes or len(party) == 2, "Choose two players.")
        return CallStruggle(
            party=tuple(party if foes else party[:1]),
            against=foes or (party[1],),
            description=description,
            factors=self.factors,
            stance=self.stance,
            ambush=self.ambush,
        )

    def terms(self, view: CardsView) -> str:
        foes = listed(self.against) or "another player"
        attack = listed(map(view.deck.suit_label, self.stance.attack), "or")
        sort = "An ambush by" if self.ambush else "A Struggle against"
        return f"{sort} {foes}, attacking with {attack}{self._complications}"

    def describe(self, view: CardsView) -> str:
        return f"{self.terms(view)}, for everyone" if self.is_for_everyone else self.terms(view)


class ReadyAttack(_Ready):
    """A lone attack (C18)."""

    kind: Literal["attack"] = "attack"
    value: Value

    @property
    def is_for_everyone(self) -> bool:
        return True

    def call(self, view: CardsView, party: Sequence[SeatId], description: str = "") -> Command:
        return CallAttack(
            party=tuple(party), description=description, factors=self.factors, value=self.value
        )

    def terms(self, view: CardsView) -> str:
        return f"An attack of {self.value} to dodge or endure{self._complications}"


Challenge = Annotated[ReadyTask | ReadyStruggle | ReadyAttack, Field(discriminator="kind")]


class CardsAdventure(Adventure[Challenge, Foe]):
    game: Literal["cards"] = "cards"

    @classmethod
    def ready(cls, call: Command, view: CardsView) -> Challenge:
        if isinstance(call, CallTask):
            return ReadyTask(**call.model_dump(include=set(ReadyTask.model_fields)))
        if isinstance(call, CallStruggle):
            foes = tuple(view.cast_names[who] for who in call.against if who in view.cast)
            return ReadyStruggle(
                against=foes, stance=call.stance, factors=call.factors, ambush=call.ambush
            )
        if isinstance(call, CallAttack):
            return ReadyAttack(value=call.value, factors=call.factors)
        raise Refused("Fill in a challenge first.")

    def entrance(self, member: Foe) -> Command:
        return BringIn(member=member)

    def due(self, view: CardsView, seat: SeatId, change: int) -> Command | None:
        if change < 0:
            return Harm(who=seat, points=-change)
        return Heal(who=seat, points=change) if change else None
