"""A Fistful of Aces, put together for the presenter."""

from gui.presenter.game import GamePresenter
from gui.presenter.games.fistful.actions import actions, chip_move
from gui.presenter.games.fistful.felt import felt_of
from gui.presenter.games.fistful.purchases import purchases

PRESENTER = GamePresenter(felt_of, actions, chip_move, purchases=purchases)
