"""Draw!, put together for the presenter."""

from gui.presenter.game import GamePresenter
from gui.presenter.games.draw.actions import actions, chip_move, tales
from gui.presenter.games.draw.felt import felt_of
from gui.presenter.games.draw.wording import debt

PRESENTER = GamePresenter(felt_of, actions, chip_move, tales, debt, aces_low=True)
