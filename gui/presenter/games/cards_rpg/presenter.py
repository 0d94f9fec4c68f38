"""CARDS, put together for the presenter."""

from gui.presenter.game import GamePresenter
from gui.presenter.games.cards_rpg.actions import actions
from gui.presenter.games.cards_rpg.felt import felt_of

PRESENTER = GamePresenter(felt_of, actions)
