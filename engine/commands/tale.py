"""The commands that move a tale on. They are in no game's offers: the tale says what is due."""

from collections.abc import Iterator
from typing import Any, ClassVar, Self

from pydantic import NonNegativeInt, PositiveInt

from engine.commands import SetScene
from engine.commands.oracle import AskOracle
from engine.core.audience import DEALER, SeatId
from engine.core.command import (
    Command,
    DealerCommand,
    Refused,
    require,
    require_lull,
    require_party,
    require_ready,
)
from engine.core.command_json import AnyCommand
from engine.core.events import Told
from engine.core.journal import Entry, Routine
from engine.core.model import TEXT_LENGTH, Text
from engine.core.state import State
from engine.core.story import Scene
from engine.core.tale import GLIMPSED, Choice, Ending, Road, Step, Tale
from engine.core.views import View
from engine.text.prose import listed


def _at(view: View[Any], reason: str, *steps: Step) -> Tale:
    tale = view.story.tale
    if tale is None:
        raise Refused("No adventure is being told.")
    require(tale.step is not Step.ENDED, "The tale is over.")
    require(tale.step in steps, reason)
    return tale


def _tale(state: State[Any]) -> Tale:
    assert state.story.tale
    return state.story.tale


def _narrate(state: State[Any], text: str) -> None:
    entry = Entry(kind="narration", text=text, speaker=state.dealer_title, routine="script")
    state.table.report(Told(entry, reveals=True))


class _ByAPlayer(Command):
    def vet(self, view: View[Any]) -> None:
        super().vet(view)
        bots = view.story.tale.bots if view.story.tale else ()
        require(self.seat not in (DEALER, *bots), "That is for a player to decide.")


class Choose(_ByAPlayer):
    approach: NonNegativeInt
    who: SeatId | None = None
    """Who attempts it, if not the chooser. It is ignored when they all do."""

    def plainest(self) -> Self:
        return super().plainest().model_copy(update={"who": self.who or self.seat})

    @classmethod
    def options(cls, view: View[Any], seat: SeatId) -> Iterator[Self]:
        for choice in view.story.tale.choices if view.story.tale else ():
            for who in (None,) if choice.together else choice.who:
                yield cls(seat=seat, approach=choice.approach, who=who)

    def check(self, view: View[Any]) -> None:
        choice = self._choice(_at(view, "There is no approach to choose now.", Step.CHOOSING))
        require_ready(view)
        party = self._party(choice)
        require_party(view, party)
        require(party[0] in choice.who, f"{view.names[party[0]]} cannot attempt that.")

    def _choice(self, tale: Tale) -> Choice:
        for choice in tale.choices:
            if choice.approach == self.approach:
                return choice
        raise Refused("That approach is not on offer.")

    def _party(self, choice: Choice) -> tuple[SeatId, ...]:
        return choice.who if choice.together else (self.who or self.seat,)

    def perform(self, state: State[Any]) -> None:
        tale = _tale(state)
        choice = self._choice(tale)
        tale.chosen, tale.party, tale.choices = self.approach, self._party(choice), ()
        tale.risk, tale.is_last_chance = choice.risk, choice.is_last_chance
        tale.attempts, tale.turns = tale.attempts + 1, ()
        tale.step = Step.HELPING if set(tale.party) <= set(tale.bots) else Step.ATTEMPTING
        tale.accounted = state.challenges_called
        others = "" if self.seat in tale.party else f" for {listed(map(state.name, tale.party))}"
        state.tell(f"{state.name(self.seat)} chooses{others}: {choice.label}.", routine="choice")


class GoOn(_ByAPlayer):
    """The result has been read, or a road chosen; or a companion must do without help."""

    road: NonNegativeInt = 0
    """Which side of a fork to take."""

    @classmethod
    def options(cls, view: View[Any], seat: SeatId) -> Iterator[Self]:
        tale = view.story.tale
        roads = len(tale.roads) if tale and tale.step is Step.FORKING else 1
        return (cls(seat=seat, road=road) for road in range(roads))

    def check(self, view: View[Any]) -> None:
        tale = _at(view, "The tale is not waiting for that.", Step.TOLD, Step.FORKING, Step.HELPING)
        roads = len(tale.roads) if tale.step is Step.FORKING else 1
        require(self.road < roads, "There is no such road.")

    def perform(self, state: State[Any]) -> None:
        tale = _tale(state)
        if tale.step is Step.HELPING:
            tale.step = Step.ATTEMPTING
        elif tale.step is Step.TOLD and tale.roads:
            tale.step = Step.FORKING
            state.clear_result()
            state.story.scene = Scene(title="The road forks")
        else:
            if tale.roads:
                self._take_road(state, tale)
            tale.step = Step.SETTING

    def _take_road(self, state: State[Any], tale: Tale) -> None:
        taken = tale.roads[self.road]
        for road in tale.roads:
            tale.see(road.prepared, GLIMPSED)
        others = listed(f"“{road.title}”" for road in tale.roads if road != taken)
        who = state.name(self.seat)
        state.tell(f"The road forks. {who} takes “{taken.title}” over {others}.", routine="choice")
        tale.place, tale.roads = taken.place, ()


class _Direction(DealerCommand):
    """Worked out from the adventure, which no view holds."""

    @classmethod
    def options(cls, view: View[Any], seat: SeatId) -> Iterator[Self]:
        return iter(())


class BeginTale(_Direction):
    tale: Tale

    def check(self, view: View[Any]) -> None:
        require_ready(view)
        telling = view.story.tale
        require(not telling or telling.ending, "An adventure is already being told.")
        require(set(view.playing) - set(self.tale.bots), "A tale needs a hero who is no companion.")

    def perform(self, state: State[Any]) -> None:
        state.clear_result()
        state.story.tale = self.tale.model_copy(deep=True)
        state.story.tale.accounted = state.challenges_called
        if self.tale.number > 1:
            state.story.scene = Scene(title=self.tale.name)
        dealer = f"A {self.tale.level.title()} takes the {state.dealer_title}’s chair"
        routine: Routine | None = "choice" if self.tale.number > 1 else None
        state.tell(f"{dealer}, to tell “{self.tale.name}”.", routine=routine)


class Dismiss(_Direction):
    """The automated Dealer leaves the chair, whether or not the tale is over."""

    on_request: ClassVar[bool] = True

    def check(self, view: View[Any]) -> None:
        require(view.story.tale, "No adventure is being told.")

    def perform(self, state: State[Any]) -> None:
        state.tell(f"The automated {state.dealer_title} leaves the chair.", "ruling")
        state.story.tale = None


class OpenScene(SetScene):
    hint: Text = ""
    to_come: NonNegativeInt | None = None
    takes: PositiveInt = 1

    def check(self, view: View[Any]) -> None:
        _at(view, "The last scene is not over.", Step.SETTING)
        super().check(view)

    def perform(self, state: State[Any]) -> None:
        super().perform(state)
        tale = _tale(state)
        tale.step, tale.hint, tale.narration, tale.chosen = Step.CASTING, self.hint, "", None
        tale.scene, tale.to_come, tale.attempts = tale.scene + 1, self.to_come, 0
        tale.takes, tale.score = self.takes, ()
        tale.see(self.prepared)


class OfferChoices(_Direction):
    choices: tuple[Choice, ...]

    def check(self, view: View[Any]) -> None:
        steps = Step.CASTING, Step.CHOOSING, Step.HELPING, Step.ATTEMPTING
        _at(view, "Set the scene first.", *steps)
        require_lull(view)
        require(self.choices, "Offer at least one approach.")

    def perform(self, state: State[Any]) -> None:
        tale = _tale(state)
        tale.step, tale.choices = Step.CHOOSING, self.choices


class TellTurn(_Direction):
    """Say how a scene is going that is not yet decided."""

    text: Text
    is_gaining: bool
    scores: bool = False
    """Whether it is a whole challenge, after which an approach is chosen afresh."""

    def check(self, view: View[Any]) -> None:
        _at(view, "Nothing is being attempted.", Step.ATTEMPTING, Step.HELPING)
        if self.scores:
            require_lull(view)

    def perform(self, state: State[Any]) -> None:
        tale = _tale(state)
        if self.text:
            _narrate(state, self.text)
            state.add_to_result(self.text)
        tale.turns = (*tale.turns, self.is_gaining)
        if self.scores:
            tale.step, tale.score = Step.CHOOSING, (*tale.score, self.is_gaining)


class Recount(_Direction):
    """Say what came of it, settle up, and turn to another scene or to an ending."""

    text: Text
    postscript: Text = ""
    """For the felt alone: the journal has it already."""
    place: NonNegativeInt
    roads: tuple[Road, ...] = ()
    """Where the players choose the next scene."""
    omen: Text = ""
    """Of the next scene, where they do not."""
    ending: Ending | None = None
    setback: bool = False
    dues: tuple[AnyCommand, ...] = ()
    """The rulings that pay a branch's reward, take its cost, and note what it leaves."""

    def check(self, view: View[Any]) -> None:
        _at(view, "That has been told already.", *(set(Step) - {Step.TOLD, Step.FORKING}))
        require_lull(view)
        for due in self.dues:
            due.check(view)

    def perform(self, state: State[Any]) -> None:
        tale = _tale(state)
        _narrate(state, self.text)
        for due in self.dues:
            due.perform(state)
        tale.step = Step.ENDED if self.ending else Step.TOLD
        tale.narration = f"{self.text}\n{self.postscript}".strip()[:TEXT_LENGTH]
        tale.place, tale.ending, tale.risk, tale.is_last_chance = self.place, self.ending, "", False
        tale.choices, tale.accounted = (), state.challenges_called
        tale.roads, tale.hint = self.roads, self.omen
        tale.setbacks += self.setback
        if self.ending:
            state.tell(f"Here ends “{tale.name}”: the adventure is {self.ending}.", "result")
        elif self.setback and tale.fatal_setback:
            state.tell(f"That is setback {tale.setbacks} of {tale.fatal_setback}.")


SOLO = (AskOracle, Choose, GoOn, BeginTale, Dismiss, OpenScene, OfferChoices, TellTurn, Recount)
