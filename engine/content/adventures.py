"""An adventure: scenes prepared for a GM to run, or for the automated Dealer to tell."""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import Annotated, Any, Generic, Self, TypeVar

from pydantic import (
    Field,
    PositiveInt,
    ValidationError,
    field_validator,
    model_validator,
)
from pydantic_core import to_jsonable_python

from engine.commands import AdjustChips, SetScene
from engine.commands.cast import LARGEST_CAST, SendOff
from engine.commands.notes import KeepNote
from engine.content import routes
from engine.content.facts import Callback, Fact, Terms, naming_faults, suggestion, term_faults
from engine.content.scenes import Branch, PreparedScene, ReadyT, identified, on_stage
from engine.content.situation import Situation
from engine.core.audience import SeatId
from engine.core.command import Command, Refused
from engine.core.model import Frozen, Name, Text
from engine.core.views import View
from engine.text.prose import capitalised

MOST_SCENES = 500

MemberT = TypeVar("MemberT", bound=Frozen)
SettingT = TypeVar("SettingT")


class Adventure(Frozen, Generic[ReadyT, MemberT]):
    """Each game says what its ready challenges and its cast are."""

    game: str
    name: Name
    blurb: Text = ""
    fallen: Text = ""
    """How the tale ends if no hero is left standing."""
    fatal_setback: PositiveInt | None = None
    """It ends that way, too, once so many approaches have failed."""
    cast: tuple[MemberT, ...] = ()
    scenes: Annotated[tuple[PreparedScene[ReadyT], ...], Field(max_length=MOST_SCENES)] = ()
    facts: tuple[Fact, ...] = ()
    """What its branches can leave behind. Its clocks are on the table from the start."""
    prologue: tuple[Callback, ...] = ()
    """Told before the first scene, of what earlier tales have left."""
    epilogue: tuple[Callback, ...] = ()
    """Told after any ending."""
    loss_leaves: Terms = ()
    """What is so if it is lost, however that comes about."""

    # What each game supplies.

    @classmethod
    def ready(cls, call: Command, view: Any) -> ReadyT:
        """A filled-in call, made ready for any players. Raises :class:`Refused` if it is none."""
        raise Refused("This game’s challenges cannot be prepared.")

    def entrance(self, member: MemberT) -> Command | None:
        """The command that brings somebody on, in a game that has a stage."""
        return None

    def due(self, view: Any, seat: SeatId, change: int) -> Command | None:
        """The ruling that gives a character so much of the game's coin, or takes it."""
        chip = next(iter(view.chip_limits), None)
        change = max(change, -view.chips(seat, chip)) if chip else 0
        return AdjustChips(player=seat, change=change, chip=chip) if change else None

    def misfit(self, setting: Any) -> str | None:
        """Why it cannot be played in a setting, though that is of the right game."""
        return None

    def doubts(self, setting: Any) -> list[str]:
        """What is likely to be a slip, though it does not stop play in that setting."""
        return []

    # Running it.

    @property
    def members(self) -> dict[str, MemberT]:
        return {vars(member)["name"]: member for member in self.cast}

    def home(self, settings: Sequence[SettingT]) -> SettingT:
        """The first of these that suits it best."""
        return min(settings, key=lambda each: (bool(self.misfit(each)), len(self.doubts(each))))

    def situation(self, view: View[Any], place: int = 0) -> Situation:
        return Situation(view.notes, self.facts, place)

    def staging(self, scene: PreparedScene[ReadyT], view: View[Any]) -> list[Command]:
        """The commands that open a scene, in order. Wounds last, and the beaten stay off.

        That needs the Dealer's view, which alone has the roster.
        """
        title_card = SetScene(
            title=scene.title,
            text=self.situation(view).told(scene.text, scene.callbacks, scene.needs),
            picture=scene.picture,
            prepared=scene.id,
            markdown=scene.markdown,
        )
        off = scene.waiting | set(on_stage(view))
        entrances = (self.recall(name, view) for name in scene.present if name not in off)
        clocks = (KeepNote(note=f.note) for f in self.facts if f.size and f.id not in view.notes)
        return [*self.exits(scene, view), title_card, *filter(None, entrances), *clocks]

    def recall(self, name: str, view: View[Any]) -> Command | None:
        """The entrance of somebody as they were left, or None if they were left beaten."""
        was = view.roster.get(name)
        member = self.members.get(name) or view.roster[name].member
        entrance = None if was and was.is_beaten else self.entrance(member)
        return entrance.model_copy(update={"left": was.left}) if entrance and was else entrance

    def exits(self, scene: PreparedScene[ReadyT], view: View[Any]) -> list[Command]:
        """An ally whom the Dealer made up travels with the party."""
        companions = (who for who in view.allies if view.cast_names[who] not in self.members)
        staying = {*self._staying(scene, view).values(), *companions}
        return [SendOff(member=who) for who in view.on_stage if who not in staying]

    def entrances(self, scene: PreparedScene[ReadyT], view: View[Any]) -> list[Command]:
        """Of all who are in a scene and not yet on the stage, unhurt."""
        staying, members = self._staying(scene, view), self.members
        coming = (self.entrance(members[name]) for name in scene.present if name not in staying)
        return [command for command in coming if command]

    def _staying(self, scene: PreparedScene[ReadyT], view: View[Any]) -> dict[str, str]:
        return {
            name: who
            for name, who in on_stage(view).items()
            if name in scene.present and who not in view.beaten
        }

    def after(self, number: int, branch: Branch) -> int | None:
        """The scene that a branch of that scene leads to, if it leads to one."""
        return routes.after(self.scenes, number, branch)

    def revised(self, **changes: Any) -> Self:
        """A checked copy. Raises :class:`Refused` if the changes leave a loose end."""
        try:
            # As plain data, so that scenes built for no game in particular are checked too.
            return self.model_validate(to_jsonable_python(dict(self) | changes))
        except ValidationError as error:
            why = error.errors()[0]["msg"].removeprefix("Value error, ")
            raise Refused(f"{capitalised(why)}.") from error

    # Checking it.

    @field_validator("scenes")
    @classmethod
    def _each_has_an_id(
        cls, scenes: Iterable[PreparedScene[Any]]
    ) -> tuple[PreparedScene[Any], ...]:
        return tuple(identified((scene, scene.title) for scene in scenes))

    @model_validator(mode="after")
    def _has_no_loose_ends(self) -> Self:
        members = self.members
        if len(members) < len(self.cast):
            raise ValueError("two of the cast have the same name")
        titles = Counter(scene.title for scene in self.scenes)
        for scene in self.scenes:
            if fault := next(_loose_ends(scene, members, titles), None):
                raise ValueError(f"in the scene “{scene.title}”, {fault}")
        return self

    @model_validator(mode="after")
    def _facts_are_known(self) -> Self:
        if fault := next(self._fact_faults(), None):
            raise ValueError(fault)
        return self

    def _fact_faults(self) -> Iterator[str]:
        yield from naming_faults(self.facts)
        ids = [fact.id for fact in self.facts]
        for scene in self.scenes:
            for needs, leaves in scene.terms():
                for fault in term_faults(needs, leaves, ids):
                    yield f"in the scene “{scene.title}”, {fault}"
        asked = [term for callback in (*self.prologue, *self.epilogue) for term in callback.needs]
        yield from term_faults(asked, self.loss_leaves, ids)

    def solo_faults(self) -> list[str]:
        """Why the automated Dealer could not tell it. With none, it can be played solo."""
        return list(routes.solo_faults(self.scenes)) if self.scenes else ["It has no scenes."]


def _loose_ends(
    scene: PreparedScene[Any], members: Mapping[str, Any], titles: Mapping[str, int]
) -> Iterator[str]:
    for name in scene.present:
        if name not in members:
            yield f"“{name}” is not in the cast{suggestion(name, members)}"
    if len(scene.present) > LARGEST_CAST:
        yield f"more than {LARGEST_CAST} of the cast are on the stage"
    for approach in scene.approaches:
        if fault := approach.challenge.fault(members):
            yield fault
        for title in filter(None, (branch.next for branch in approach.branches)):
            leads = f"“{approach.label}” leads to “{title}”"
            if title not in titles:
                yield f"{leads}, but no scene has that title{suggestion(title, titles)}"
            elif titles[title] > 1:
                yield f"{leads}, but {titles[title]} scenes have that title"
