"""The action bar: attempting, attacking, defending and passing."""

from collections.abc import Iterator
from dataclasses import replace

from engine.core.audience import DEALER, SeatId
from engine.games.cards_rpg import commands as do
from engine.games.cards_rpg.phases import Task, Who
from engine.games.cards_rpg.view import CardsView
from gui.presenter.actions import Action, losing
from gui.presenter.felt import Draft
from gui.presenter.games.cards_rpg.turn import Turn, turn_of

_NO_CARD = "Drag a card to the table, or click it."
_STUCK = "You do not hold enough cards of any one suit."


def actions(view: CardsView, draft: Draft, seat: SeatId) -> Iterator[Action]:
    """With a hand that makes no legal play, playing nothing is the next step (C10)."""
    turn = turn_of(view, seat, draft) if view.seat == seat else None
    is_stuck = turn and not view.rated(turn.who) and not any(view.action(turn.who).plays(view.hand))
    for action in _offers(view, draft, seat):
        if is_stuck and isinstance(action.command, do.Pass):
            yield replace(action, primary=True, hint=_STUCK)
        elif not action.primary:
            yield action
        elif not is_stuck:
            yield losing(action) if turn and _is_in_vain(view, turn, draft) else action


def _is_in_vain(view: CardsView, turn: Turn, draft: Draft) -> bool:
    """A defence that falls short is not, since it still takes something off the blow."""
    is_defence = view.blow or (isinstance(view.phase, Task) and view.phase.is_attack)
    if is_defence or view.rated(turn.who) or not draft.cards:
        return False
    return view.preview(turn.who, draft.cards, turn.target).succeeds is False


def _offers(view: CardsView, draft: Draft, seat: SeatId) -> Iterator[Action]:
    turn, is_up = turn_of(view, seat, draft), view.seat == seat
    missing = "" if draft.cards else _NO_CARD
    if isinstance(view.phase, Task) and not (turn and is_up):
        yield from _between_attempts(view, view.phase, seat)
    elif turn is None:
        return
    elif isinstance(view.phase, Task):
        is_attack, attempt = view.phase.is_attack, do.Attempt(seat=seat, cards=draft.cards)
        yield _taking_the_blow(seat) if is_attack else _passing(seat)
        yield Action("Defend" if is_attack else "Play", attempt, True, missing)
    elif turn.target:
        yield from _attacking(view, draft, seat, turn.who, turn.target)
    elif is_up:  # Face down, the blow would be taken by a second click on Attack.
        yield _taking_the_blow(seat)
        yield Action("Defend", do.Defend(seat=seat, cards=draft.cards), True, missing)


def _passing(seat: SeatId) -> Action:
    return Action("Pass", do.Pass(seat=seat), hint="Play nothing, and fail at no cost.")


def _taking_the_blow(seat: SeatId) -> Action:
    return Action("Take the blow", do.Pass(seat=seat), hint="Play nothing, for a defence of 0.")


def _between_attempts(view: CardsView, task: Task, seat: SeatId) -> Iterator[Action]:
    """Passing waits for the cards to be up, or a second click would pass the next player too."""
    again = tuple(
        Action(view.names[other], turn_to=other)
        for other in task.tried
        if task.allows_retries and other in view.able and other != seat
    )
    if len(again) > 1:
        yield Action("Try again", choices=again)
    elif again:
        yield Action(f"{again[0].label[:20]} tries again", turn_to=again[0].turn_to)
    if DEALER in view.awaited:
        yield Action("Close the Task", do.CloseTask(), primary=seat == DEALER)


def _attacking(
    view: CardsView, draft: Draft, seat: SeatId, who: Who, target: Who
) -> Iterator[Action]:
    def attack(attacker: Who, victim: Who) -> do.Attack:
        cards = () if view.rated(attacker) else draft.cards
        foe = attacker if seat == DEALER else None
        return do.Attack(seat=seat, foe=foe, target=victim, cards=cards)

    def by(foe: Who) -> Action:
        victims = (Action(f"Attacks {view.names[v]}", attack(foe, v)) for v in view.targets(foe))
        return Action(
            view.names[foe], choices=(*victims, Action("Passes", do.Pass(seat=seat, foe=foe)))
        )

    others = [foe for foe in view.struggle.attackers if seat == DEALER and foe != who]
    if others:
        rest = Action("All the foes pass", do.Pass(seat=seat))
        yield Action("Other foes", choices=(*map(by, others), rest))
    if view.seat == seat or view.rated(who):
        passing = do.Pass(seat=seat, foe=who if seat == DEALER else None)
        yield Action("Pass", passing, hint=f"{view.names[who]} makes no attack this round.")
        has_choice, aimed = len(view.targets(who)) > 1, f"The target is {view.names[target]}."
        missing = "Drag a card onto your target, or click both." if has_choice else _NO_CARD
        yield Action(
            "Attack",
            attack(who, target),
            primary=True,
            why_not="" if draft.cards or view.rated(who) else missing,
            hint=f"{aimed} Pick another to change." if has_choice else aimed,
        )
