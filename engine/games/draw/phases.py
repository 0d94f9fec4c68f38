"""The moments that the game can be in. Everything here is public."""

from typing import Annotated, Literal

from pydantic import Field, NonNegativeInt

from engine.core.audience import SeatId
from engine.core.cards import Suit
from engine.core.model import Line, Model, Name
from engine.core.zones import ZoneId
from engine.games.draw.characters import Character

HAND_SIZE = 5
BOARD_SIZE = 3
BOARD: ZoneId = "board"

DIFFICULTIES = {1: "Easy", 2: "Normal", 3: "Hard", 4: "Severe"} | dict.fromkeys(
    range(5, 9), "Heroic"
)
Difficulty = Annotated[int, Field(ge=min(DIFFICULTIES), le=max(DIFFICULTIES))]


def blind(seat: SeatId) -> ZoneId:
    """Where an unskilled player's long shot lies, unseen even by them."""
    return f"blind/{seat}"


class Challenge(Model):
    """The terms that the Dealer called, and what has been spent on them since."""

    party: list[SeatId]
    skill: Name
    called_at: Difficulty
    suit: Suit
    description: Line = ""
    weakness_of: SeatId | None = None
    """Whose black chip this challenge pays for."""
    modifiers: dict[SeatId, int] = {}
    halved_by: SeatId | None = None
    lowered_by: list[SeatId] = []
    doubled: list[SeatId] = []
    drew: list[SeatId] = []

    @property
    def difficulty(self) -> int:
        """How many cards the Dealer draws. Halving comes before gold (D16)."""
        return self.if_halved if self.halved_by else self.called_at - len(self.lowered_by)

    @property
    def if_halved(self) -> int:
        half = self.called_at // 2
        return max(min(half, 1), half - len(self.lowered_by))

    @property
    def black_spent(self) -> list[SeatId]:
        return [self.halved_by, *self.doubled] if self.halved_by else self.doubled

    def allowance(self, seat: SeatId, sheet: Character) -> int:
        """How many cards a player may play (D5)."""
        rank = sheet.rank(self.skill) * (2 if seat in self.doubled else 1)
        return max(0, rank + self.modifiers.get(seat, 0))


class Called(Model):
    """Before the deal, while somebody could still spend a chip on the difficulty."""

    kind: Literal["called"] = "called"
    challenge: Challenge
    ready: list[SeatId] = []


class Dealt(Model):
    """The board and the Dealer's cards are up, and the players choose theirs."""

    kind: Literal["dealt"] = "dealt"
    challenge: Challenge
    played: list[SeatId] = []


class Spoils(Model):
    """What a player's five bring if they count as a win, kept so that a ruling can mend it."""

    gold: NonNegativeInt
    complication: bool
    won: bool = False
    took_black: bool = False
    tale_told: bool = False


class Lull(Model):
    kind: Literal["lull"] = "lull"
    last: Challenge | None = None
    """The challenge whose picture is on the felt."""
    spoils: dict[SeatId, Spoils] = {}


Phase = Annotated[Lull | Called | Dealt, Field(discriminator="kind")]
