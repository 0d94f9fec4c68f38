"""The coach at a drill, who says nothing of a decision until it is made or a hint is asked for."""

from collections.abc import Iterable, Iterator
from dataclasses import replace

from engine.core.results import Outcome
from gui.practice.trainer import Trainer
from gui.presenter.actions import Action
from gui.presenter.coach import Background, Coach
from gui.presenter.seat_session import SeatSession
from gui.presenter.table_model import TableModel

_ENDINGS = {
    Outcome.SUCCESS: "You win. Press Enter for the next deal.",
    Outcome.FAILURE: "You lose. Press Enter for the next deal.",
    Outcome.STAND_OFF: "Nobody wins. Press Enter for the next deal.",
}


class DrillCoach(Coach):
    def __init__(self, trainer: Trainer, seat_session: SeatSession, worker: Background) -> None:
        self._trainer = trainer
        super().__init__(seat_session, worker, odds=False)

    def show_odds(self, wanted: bool) -> None:
        if wanted:
            self._trainer.refused.emit("In practice the odds come only with a hint.")

    def hint(self) -> None:
        trainer = self._trainer
        if not trainer.is_judging:
            trainer.refused.emit("An honest match has no hints.")
            return
        if trainer.view.seat in trainer.view.awaited:
            trainer.take_hint()
        super().hint()

    def annotate(self, model: TableModel) -> TableModel:
        if outcome := self._trainer.outcome:
            return replace(model, felt=replace(model.felt, prompt=_ENDINGS[outcome]))
        return super().annotate(model)

    def amend(self, actions: Iterable[Action]) -> Iterator[Action]:
        if self._trainer.outcome:
            yield Action("Next deal", then=self._trainer.deal, primary=True)
        else:
            yield from super().amend(actions) if self._trainer.is_judging else actions
