"""What a game is, as far as the rest of the program needs to know."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from random import Random
from types import ModuleType
from typing import TYPE_CHECKING, Any, Generic, TypeVar

from engine.commands import COMMON, FOR_THE_FALLEN
from engine.commands.calls import Call
from engine.commands.tale import SOLO
from engine.content.adventures import Adventure
from engine.content.reader import parse, read_json
from engine.content.scenes import Ready
from engine.content.settings import Setting
from engine.content.spelling import folded
from engine.core.audience import Viewer
from engine.core.command import Command, Offer, Refused
from engine.core.command_json import Vocabulary
from engine.core.house_rules import HouseRules
from engine.core.levels import Level
from engine.core.seats import Sheet
from engine.core.state import State
from engine.core.views import View
from engine.registry import GAMES, part_of
from engine.resources import ASSETS

if TYPE_CHECKING:
    from engine.kit.advice import Advice, Option, Prospect
    from engine.kit.kit import Kit

StateT = TypeVar("StateT", bound=State[Any])
ViewT = TypeVar("ViewT", bound=View[Any])

SHIPPED_SETTINGS = ASSETS / "settings"


def commands_of(module: ModuleType, *, can_fall: bool = True) -> tuple[type[Command], ...]:
    """The commands that a game's module lists in ``__all__``, and those of every game."""
    common = (kind for kind in COMMON if can_fall or kind not in FOR_THE_FALLEN)
    return (*(getattr(module, name) for name in module.__all__), *common)


@dataclass(frozen=True)
class Ruleset(Generic[StateT, ViewT]):
    name: str
    credit: str
    """Where the author published the game, if anywhere."""
    state: type[StateT]
    view: Callable[[StateT, Viewer, int], ViewT]
    sheet: type[Sheet]
    house_rules: type[HouseRules]
    setting: type[Setting[Any]]
    default_setting: str
    """The name of a file among the shipped settings, without its ending."""
    commands: tuple[type[Command], ...]
    adventure: type[Adventure[Any, Any]] = Adventure
    """Without one of its own, a game can have prepared scenes but no prepared challenges."""

    # Commands.

    def refusal(self, command: Command, view: ViewT) -> str | None:
        is_ours = type(command) in self.commands or type(command) in SOLO
        return command.refusal(view) if is_ours else "That belongs to another game."

    def offer(self, kind: type[Command], view: ViewT) -> Offer | None:
        """The legal ways for the viewer to give one kind of command, if there are any."""
        if view.seat is None:
            return None
        legal = tuple(c for c in kind.options(view, view.seat) if c.refusal(view) is None)
        required = kind.answers_wait and view.seat in view.awaited
        return Offer(kind, legal, required) if legal else None

    def offers(self, view: ViewT) -> tuple[Offer, ...]:
        return tuple(filter(None, (self.offer(kind, view) for kind in self.commands)))

    @cached_property
    def vocabulary(self) -> Vocabulary:
        return Vocabulary((*self.commands, *SOLO), self.sheet)

    # Settings.

    def own_setting(self) -> Setting[Any]:
        return self._own_setting

    @cached_property
    def _own_setting(self) -> Setting[Any]:
        path = SHIPPED_SETTINGS / f"{self.default_setting}.json"
        return self.parse_setting(read_json(path), path)

    def parse_setting(self, data: dict[str, Any], path: Path, *within: str) -> Setting[Any]:
        setting = parse(self.setting, data, path, *within)
        # As they were written, since the setting has by now taken “true” for the number 1.
        written: object = next((data[k] for k in data if folded(k) == folded("house_rules")), {})
        suggested = parse(self.house_rules, written, path, *within, "house_rules")
        return setting.model_copy(update={"house_rules": suggested.model_dump(exclude_unset=True)})

    # Automated play and the coach.

    @property
    def has_kit(self) -> bool:
        return GAMES[self.name].has_kit

    @cached_property
    def kit(self) -> "Kit[ViewT]":
        if not self.has_kit:
            raise Refused("This game has no solo play, coach or lesson.")
        kit: Kit[ViewT] = part_of(self.name, "engine.games.{}.solo.kit").KIT
        return kit

    def bot(self, view: ViewT, random: Random) -> Command:
        """Plays an awaited seat; with nobody awaited, is the Dealer and moves play on."""
        if not self.has_kit:
            offers = self.offers(view)
            moves = [offer for offer in offers if offer.required or issubclass(offer.kind, Call)]
            return random.choice(random.choice(moves or offers).commands)
        if view.seat in view.awaited:
            return self.kit.tactics(view, Level.REGULAR, random)
        return self.kit.move_on(view, random)

    def tactics(self, view: ViewT, level: Level, random: Random) -> Command:
        return self.kit.tactics(view, level, random)

    def advise(self, view: ViewT, random: Random, effort: float = 1) -> "Advice | None":
        return self.kit.advise(view, random, effort)

    def prospect(
        self, view: ViewT, ready: Ready, random: Random, effort: float = 1
    ) -> "Prospect | None":
        return self.kit.prospect(view, ready, random, effort)

    def rate(self, view: ViewT, play: Command, random: Random) -> "Option | None":
        return self.kit.rate(view, play, random)

    def typical_chance(self, view: ViewT, call: Command, random: Random) -> float | None:
        return self.kit.typical_chance(view, call, random)


AnyRuleset = Ruleset[Any, Any]


def ruleset(game: str) -> AnyRuleset:
    rules: AnyRuleset = part_of(game, "engine.games.{}.rules").RULES
    return rules
