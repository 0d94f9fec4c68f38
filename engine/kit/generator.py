"""What the generator of adventures needs to be told about each game."""

from abc import ABC, abstractmethod
from typing import Any, ClassVar

from engine.content.generator_tables import Way
from engine.content.scenes import Ready
from engine.core.model import Frozen

FINALE = 3
"""The pressure in the last scene. It is 0 early on, then 1, then 2."""
HIGHEST_STAKES = 4


class Generator(ABC):
    """Turns the tables' words into one game's challenges and cast."""

    toll: ClassVar[int]
    """What a failure costs that has not already hurt."""
    boon: ClassVar[int]
    """What the hardest approach in a scene earns."""
    clock: ClassVar[int]
    """How many failures and delays fill the villain's clock."""

    def __init__(self, setting: Any, stakes: int = 0) -> None:
        """The stakes are 0 in a saga's first tale, and rise to :data:`HIGHEST_STAKES`."""
        self.setting, self.stakes = setting, stakes

    @abstractmethod
    def challenge(self, way: Way, foe: str | None, pressure: int, harder: int) -> Ready:
        """A way is a step harder for what it wins, and a step or two easier for what it costs."""

    @abstractmethod
    def member(self, name: str, pressure: int, is_fought: bool) -> Frozen: ...

    def hurts(self, way: Way) -> bool:
        return way.sort in ("fight", "gamble")

    def trimmings(self) -> dict[str, Any]:
        """Whatever else this game's adventures have."""
        return {}
