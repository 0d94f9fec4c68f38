"""Odds on the holder's cards, and a hint when they ask. It knows only what their view does."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, field, replace
from functools import partial
from random import Random
from typing import Any, Protocol, TypeVar

from engine.commands.tale import Choose
from engine.core.cards import Card
from engine.core.command import Command
from engine.core.tale import Step
from engine.core.views import View
from engine.kit.advice import Advice, Option, percent
from engine.solo.approach_advice import is_choosing
from gui.presenter.actions import Action, claim_button
from gui.presenter.felt import Draft, FeltSpec, Spot
from gui.presenter.prompts import prompt
from gui.presenter.seat_session import SeatSession
from gui.presenter.table_model import TableModel
from gui.presenter.tale import option_key

T = TypeVar("T")

_HINT = "The coach’s choice and your odds (H). The View menu keeps the odds on show."


@dataclass
class _Case:
    """One decision of one holder."""

    view: View[Any]
    advice: Advice | None = None
    is_weighed: bool = False
    is_hint_owed: bool = False
    hinted: Draft | None = None
    """The hint stands for as long as this is what lies on the table."""
    rated: dict[Command, Option | None] = field(default_factory=dict)


class Background(Protocol):
    """Does one slow piece of work at a time, and answers only the latest."""

    def ask(self, work: Callable[[], T], then: Callable[[T], object]) -> None: ...

    def forget(self) -> None: ...


class Coach:
    def __init__(self, seat_session: SeatSession, worker: Background, *, odds: bool) -> None:
        self._seat_session, self._device = seat_session, seat_session.device
        self.worker, self._always_shows_odds = worker, odds
        self._case = _Case(self._device.view)
        self._asked: tuple[_Case, Command | None] | None = None
        self._device.rested.connect(self._think)

    def show_odds(self, wanted: bool) -> None:
        self._always_shows_odds = wanted
        self._redraw()

    def hint(self) -> None:
        if not self._device.rules.has_kit:
            self._device.refused.emit("This game has no coach.")
        elif (tale := self._device.view.story.tale) and tale.step is Step.FORKING:
            self._device.refused.emit(
                "The coach cannot see down a road. Take one that suits your hand."
            )
        elif not self._has_a_player:
            self._device.refused.emit("Hints are for a player with cards in hand to play.")
        else:
            self._now.is_hint_owed = True
            self._redraw()

    # Adding to the table.

    def annotate(self, model: TableModel) -> TableModel:
        advice, marks = self._now.advice, dict(model.marks)
        if advice and self._shows_odds:
            for card, chance in advice.by_card(model.draft.pick or model.felt.aim).items():
                marks[card] = f"{percent(chance)}\n{marks.get(card, '')}"
        line = self._line(model)
        felt = replace(model.felt, prompt=line) if line else model.felt
        if advice and self._shows_odds:
            felt = _with_prospects(felt, advice)
        return replace(model, felt=felt, marks=marks)

    def amend(self, actions: Iterable[Action]) -> Iterator[Action]:
        if self._has_a_player:
            yield Action("Hint", then=self.hint, hint=_HINT, spare=True)
        hint, offered = self._standing_hint, list(actions)
        # A claim is made on the felt, and gets a button only while it is the advice.
        claims = (
            claim for claim in self._seat_session.felt.claims if hint and _follows(claim, hint)
        )
        offered += map(claim_button, claims)
        advised = [bool(hint and _follows(action, hint)) for action in offered]
        # The gold moves, or Enter would go against the hint. The buttons stay where they are.
        for action, is_it in zip(offered, advised, strict=True):
            is_gold = is_it and action.gold is not False
            yield replace(action, pointed=is_it, gold=is_gold) if any(advised) else action

    def _line(self, model: TableModel) -> str:
        case = self._now
        if case.is_hint_owed:
            return "The coach is thinking…"
        if hint := self._standing_hint:
            return hint.reason
        if not case.advice or not self._shows_odds or model.felt.options:
            return ""
        if model.draft.cards:
            option = self._staged_option(case.advice, model.draft.cards)
            return f"Your chance with this: {option.prospect}." if option else ""
        best = max(case.advice.options, key=lambda option: option.chance, default=None)
        return f"{prompt(model)} Your best chance: {best.odds}." if best else ""

    def _staged_option(self, advice: Advice, cards: tuple[Card, ...]) -> Option | None:
        if play := self._staged_play():
            return advice.option_for(play) or self._now.rated.get(play)
        # Against a gang there is no command until one of them is picked, but the odds are known.
        return next((each for each in advice.options if each.cards == cards), None)

    def _staged_play(self) -> Command | None:
        plays = (action.command for action in self._seat_session.actions() if action.primary)
        play = next(plays, None) if self._seat_session.draft.cards else None
        return play if play and not self._device.refusal(play) else None

    @property
    def _has_a_player(self) -> bool:
        view = self._device.view
        is_deciding = view.seat in view.awaited or is_choosing(view)
        return self._device.rules.has_kit and view.seat in view.seats and is_deciding

    @property
    def _shows_odds(self) -> bool:
        """A hint brings the odds with it, for that one decision."""
        return self._always_shows_odds or self._now.hinted is not None

    @property
    def _standing_hint(self) -> Advice | None:
        return self._now.advice if self._now.hinted == self._seat_session.draft else None

    @property
    def _now(self) -> _Case:
        """All is forgotten as soon as the table moves on or the cards change hands."""
        view, was = self._device.view, self._case.view
        if (view.revision, view.viewer) != (was.revision, was.viewer):
            self._case = _Case(view)
            self.worker.forget()
        return self._case

    # Thinking. It starts once the table is at rest, so that no answer cuts an animation short.

    def _think(self) -> None:
        case, rules = self._now, self._device.rules
        is_wanted = case.is_hint_owed or self._shows_odds
        if not (is_wanted and self._has_a_player and self._seat_session.adviser is self):
            return
        if not case.is_weighed:
            if self._is_new_question(case, None):
                work = self._device.session.run.advice(case.view)
                self.worker.ask(work, partial(self._take_advice, case))
        elif case.advice and (play := self._staged_play()):
            is_known = play in case.rated or case.advice.option_for(play)
            if not is_known and self._is_new_question(case, play):
                rate = partial(rules.rate, case.view, play, Random(case.view.revision))
                self.worker.ask(rate, partial(self._take_rating, case, play))

    def _is_new_question(self, case: _Case, play: Command | None) -> bool:
        was, self._asked = self._asked, (case, play)
        return was is None or was[0] is not case or was[1] != play

    def _take_advice(self, case: _Case, advice: Advice | None) -> None:
        case.advice, case.is_weighed = advice, True
        self._redraw()

    def _take_rating(self, case: _Case, play: Command, option: Option | None) -> None:
        case.rated[play] = option
        self._redraw()

    def _redraw(self) -> None:
        case = self._now
        if case.is_hint_owed and case.is_weighed:
            case.is_hint_owed = False
            if case.advice:
                best, seat_session = case.advice.best, self._seat_session
                case.hinted = Draft(best.played, self._pick_for(best))
                seat_session.stage_all(case.hinted.cards, case.hinted.pick)
                return
        self._seat_session.show()

    def _pick_for(self, play: Command) -> str | None:
        if isinstance(play, Choose):
            return option_key(play.approach)
        # One face-down card is as good as another.
        spots = (part for part in self._seat_session.felt.parts if isinstance(part, Spot))
        blind = next((spot.zone for spot in spots if spot.pickable and play.played), None)
        return play.aim or self._seat_session.draft.pick or blind


def _follows(action: Action, hint: Advice) -> bool:
    is_best = action.command is not None and action.command.is_like(hint.best)
    return is_best and action.following == hint.following


def _with_prospects(felt: FeltSpec, advice: Advice) -> FeltSpec:
    odds = {
        option_key(option.command.approach): option.prospect
        for option in advice.options
        if isinstance(option.command, Choose)
    }
    options = (replace(option, odds=odds.get(option.key, "")) for option in felt.options)
    return replace(felt, options=tuple(options))
