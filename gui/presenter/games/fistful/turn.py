"""A player's turn in a fight, before it has been opened. The felt and the actions agree on it."""

from dataclasses import replace

from engine.core.audience import SeatId
from engine.core.cards import Card, Suit
from engine.core.command import Command
from engine.games.fistful import commands as do
from engine.games.fistful.phases import CastId, Task, figurehead
from engine.games.fistful.view import FistfulView
from gui.presenter.actions import Action
from gui.presenter.felt import Draft


def aim(view: FistfulView, draft: Draft) -> CastId:
    """Until a foe is picked, the players gang up on the weakest."""
    assert view.fight
    return draft.pick if draft.pick in view.fight.standing(view.cast) else view.weakest_foe


def next_turn(view: FistfulView, seat: SeatId, draft: Draft) -> Task:
    assert view.fight
    return view.fight.turn(seat, aim(view, draft), view.cast)


def take_turn(task: Task, suit: Suit | None = None, card: Card | None = None) -> Command:
    return do.TakeTurn(seat=task.player, foe=str(figurehead(task.against)), suit=suit, card=card)


def once_opened(action: Action, task: Task) -> Action:
    """What a player may do in a task, offered before their turn has been opened."""
    if action.choices:
        return replace(action, choices=tuple(once_opened(each, task) for each in action.choices))
    if action.command is None:
        return action
    return replace(action, command=take_turn(task), following=(action.command,))
