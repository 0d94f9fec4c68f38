"""The felt and its buttons. A shipped game has this in ``gui/presenter/games/NAME/``."""

from collections.abc import Iterator

from engine.core.audience import DEALER, SeatId
from engine.core.zones import hand, play
from gui.presenter.actions import Action
from gui.presenter.felt import AGAINST, Draft, FeltSpec, Spot, Staging
from gui.presenter.game import GamePresenter
from tests.high_card.rules import HighCardView, Play


def felt(view: HighCardView, draft: Draft) -> FeltSpec:
    player = next(iter(view.result.outcomes if view.result else view.awaited), None)
    if player is None:
        return FeltSpec()
    name = view.names[player]
    return FeltSpec(
        challenge=f"{name} plays for high card",
        parts=(Spot(play(player), name), AGAINST, Spot(play(DEALER), view.dealer_title)),
        staging=Staging(hand(player), play(player), 1) if view.seat in view.awaited else None,
    )


def actions(view: HighCardView, draft: Draft, seat: SeatId) -> Iterator[Action]:
    if draft.cards:
        yield Action("Play", Play(seat=seat, card=draft.cards[0]), primary=True)
    elif view.seat in view.awaited:
        yield Action("Play", primary=True, why_not="Drag a card to the table, or click it.")


PRESENTER = GamePresenter(felt, actions)
