"""What a game tells the presenter: what lies on the felt, and what each seat is offered."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from typing import Any, Generic, TypeVar

from engine.core.audience import SeatId
from engine.core.chips import Chip
from engine.core.command import Command
from engine.core.views import View
from engine.registry import part_of
from gui.presenter.actions import Action
from gui.presenter.deck import with_turned_cards
from gui.presenter.felt import Draft, FeltSpec
from gui.presenter.invitation import Invitation
from gui.presenter.tale import tale_actions, with_tale

ViewT = TypeVar("ViewT", bound=View[Any])


@dataclass(frozen=True)
class GamePresenter(Generic[ViewT]):
    own_felt: Callable[[ViewT, Draft], FeltSpec]
    """What lies on the felt for this viewer. The public has no seat, and so no staging."""
    own_actions: Callable[[ViewT, Draft, SeatId], Iterable[Action]]
    """For the seat at the front, whose cards may be face down."""
    chip_move: Callable[[ViewT, Chip, str, str], Command | None] = field(default=lambda *_: None)
    """What it means to take a seat's chip to a seat, a zone, the pot or the Bank."""
    tales: Callable[[ViewT], Iterable[Invitation]] = field(default=lambda _: ())
    """The narration that the rules are asking for."""
    debt: Callable[[ViewT], str] = field(default=lambda _: "")
    """A sentence on what the Dealer has yet to collect, if anything."""
    aces_low: bool = False
    purchases: Callable[[ViewT, SeatId], Iterable[Invitation]] = field(default=lambda *_: ())
    """What a player may buy by naming it."""

    def felt(self, view: ViewT, draft: Draft) -> FeltSpec:
        return with_tale(view, with_turned_cards(view, self.own_felt(view, draft), draft))

    def actions(self, view: ViewT, draft: Draft, seat: SeatId) -> list[Action]:
        return [*self.own_actions(view, draft, seat), *tale_actions(view, draft, seat)]


def presenter_of(game: str) -> GamePresenter[Any]:
    presenter: GamePresenter[Any] = part_of(game, "gui.presenter.games.{}.presenter").PRESENTER
    return presenter
