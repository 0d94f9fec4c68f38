"""Evenings, scenes, narration and boasts. None of it changes any arithmetic."""

from collections.abc import Iterator
from typing import Any, ClassVar, Self

from engine.core.audience import DEALER, SeatId
from engine.core.command import Command, DealerCommand, require, require_lull, require_ready
from engine.core.events import Told
from engine.core.journal import Entry, Facts
from engine.core.model import Line, Name, Text
from engine.core.results import Outcome
from engine.core.state import State
from engine.core.story import Boast, Scene
from engine.core.views import View
from engine.text.naming import id_for


class SetScene(DealerCommand):
    title: Line
    text: Text = ""
    picture: str | None = None
    prepared: Line = ""
    """The id of the prepared scene that this is."""
    markdown: bool = False

    @classmethod
    def options(cls, view: View[Any], seat: SeatId) -> Iterator[Self]:
        yield cls(seat=seat, title="Further down the road")

    def check(self, view: View[Any]) -> None:
        require_ready(view)
        require(self.title, "Give the scene a title.")

    def perform(self, state: State[Any]) -> None:
        state.clear_result()
        for who in state.beaten():
            state.leave_stage(who)
        state.story.last_time = ""
        omen = _turn_omen(state)
        state.story.scene = scene = Scene(
            id=self.prepared or id_for(self.title),
            title=self.title,
            text=self.text,
            picture=self.picture,
            omen=omen,
            markdown=self.markdown,
        )
        entry = Entry(
            kind="scene",
            text=scene.title,
            details=tuple(filter(None, [scene.text, omen and f"The omen is {omen}."])),
            markdown=scene.markdown,
            picture=scene.picture,
            prepared=scene.id,
        )
        state.table.report(Told(entry, reveals=omen is not None))


def _turn_omen(state: State[Any]) -> str | None:
    omens, turned = state.deck.omens, state.story.omens_turned
    if not omens:
        return None
    if set(turned) >= set(omens):
        turned.clear()
    turned.append(state.table.chance.shuffled(omen for omen in omens if omen not in turned)[0])
    return turned[-1]


class Narrate(Command):
    is_talk: ClassVar[bool] = True
    text: Text
    boast: bool = False
    prepared: Outcome | None = None
    """Which branch of the last prepared challenge this tells."""
    about: tuple[Name, ...] = ()
    """Those who came to that branch."""

    @classmethod
    def options(cls, view: View[Any], seat: SeatId) -> Iterator[Self]:
        yield cls(seat=seat, text="It went like this.")
        yield cls(seat=seat, text="And all with one hand.", boast=True)

    def check(self, view: View[Any]) -> None:
        require(self.text, "Type the tale first.")

    def perform(self, state: State[Any]) -> None:
        speaker = state.name(self.seat)
        if self.boast:
            state.story.boasts.append(Boast(speaker=speaker, text=self.text))
        entry = Entry(
            kind="boast" if self.boast else "narration",
            text=self.text,
            speaker=speaker,
            prepared=self.prepared or "",
            facts=Facts(who=self.about) if self.about else None,
        )
        state.table.report(Told(entry))


class RetireBoast(DealerCommand):
    number: int
    """Its place among the standing boasts, from 0."""

    @classmethod
    def options(cls, view: View[Any], seat: SeatId) -> Iterator[Self]:
        yield cls(seat=seat, number=0)

    def check(self, view: View[Any]) -> None:
        require(0 <= self.number < len(view.story.boasts), "No such boast is standing.")

    def perform(self, state: State[Any]) -> None:
        boast = state.story.boasts.pop(self.number)
        speaker = state.subject(DEALER) if boast.speaker == state.name(DEALER) else boast.speaker
        state.tell(f"{speaker}’s boast is laid to rest: “{boast.text}”")


class RewordLastTime(DealerCommand):
    """With no text, it is again made from the journal."""

    is_talk: ClassVar[bool] = True
    text: Text

    @classmethod
    def options(cls, view: View[Any], seat: SeatId) -> Iterator[Self]:
        yield cls(seat=seat, text="They rode into town.")

    def check(self, view: View[Any]) -> None:
        require(self.text != view.story.last_time, "That is already so.")

    def perform(self, state: State[Any]) -> None:
        state.story.last_time = self.text
        state.tell(f"The {state.dealer_title} rewords “Last time…”.", routine="amendment")


class EndEvening(DealerCommand):
    @classmethod
    def options(cls, view: View[Any], seat: SeatId) -> Iterator[Self]:
        yield cls(seat=seat)

    def check(self, view: View[Any]) -> None:
        require_lull(view)
        require(not view.story.evening_over, "The evening has already ended.")

    def perform(self, state: State[Any]) -> None:
        state.clear_result()
        state.story.evening_over, state.story.last_time = True, ""
        state.tell(f"Evening {state.story.evening} ends.", charted=True, routine="closing")


class BeginEvening(DealerCommand):
    date: Line = ""

    @classmethod
    def options(cls, view: View[Any], seat: SeatId) -> Iterator[Self]:
        yield cls(seat=seat)

    def check(self, view: View[Any]) -> None:
        require(view.story.evening_over, "The evening is already under way.")

    def perform(self, state: State[Any]) -> None:
        state.story.evening += 1
        state.story.evening_over = False
        title = f"Evening {state.story.evening}"
        state.tell(f"{title}, {self.date}" if self.date else title, "evening", charted=True)
        state.begin_evening()
