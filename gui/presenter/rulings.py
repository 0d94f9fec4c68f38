"""The Dealer's menu: the word that is final."""

from collections.abc import Callable, Iterator
from datetime import date
from typing import Any

from engine.commands import (
    BeginEvening,
    CallOff,
    ChangeHouseRule,
    EndEvening,
    KeepNote,
    LeaveFoesToTable,
    Overrule,
    Redeal,
    RetireBoast,
)
from engine.commands.tale import Dismiss
from engine.core.audience import DEALER
from engine.core.command import Command
from engine.core.levels import Level
from engine.core.notes import Note
from engine.core.results import Outcome
from engine.core.views import View
from engine.core.zones import hand
from gui.presenter.actions import Action
from gui.presenter.deck import deck_actions

_LONGEST_BOAST = 60


def rulings(view: View[Any], seat_dealer: Callable[[], None] | None) -> Iterator[Action]:
    tale, automated = view.story.tale, f"the automated {view.dealer_title}"
    if tale:
        yield Action(f"Take the chair back from {automated}", Dismiss())
    else:
        yield from _word(view)
        if seat_dealer and dealer_has_a_hand(view):
            yield foes_cards(view)
    if seat_dealer and (not tale or tale.ending):
        yield Action(f"Seat {automated}…", why_not=why_busy(view), then=seat_dealer)


def _word(view: View[Any]) -> Iterator[Action]:
    yield Action("Call off the challenge", CallOff())
    overrulings = tuple(
        Action(f"A {outcome} for {view.names[seat]}", Overrule(player=seat, outcome=outcome))
        for seat, was in (view.result.outcomes.items() if view.result else ())
        for outcome in Outcome
        if outcome is not was and seat in view.seats
    )
    yield _choosing("Overrule the result", overrulings, "There is no result on the table.")
    if clocks := tuple(ticking(note, 1) for note in view.notes.values() if note.size):
        yield Action("Tick a clock", choices=clocks)
    yield Action("The deck", choices=tuple(deck_actions(view)))
    yield Action(f"Gather the {view.deck.noun}s and deal again", Redeal())
    boasts = tuple(
        Action(f"{boast.speaker}: {boast.text}"[:_LONGEST_BOAST], RetireBoast(number=number))
        for number, boast in enumerate(view.story.boasts)
    )
    yield _choosing("Lay a boast to rest", boasts, "No boast is standing.")
    yield Action("House rules", choices=tuple(_house_rules(view)))
    if view.story.evening_over:
        yield next_evening()
    else:
        yield Action("End the evening", EndEvening())


def _choosing(label: str, choices: tuple[Action, ...], if_none: str) -> Action:
    return Action(label, choices=choices, why_not="" if choices else if_none)


def _house_rules(view: View[Any]) -> Iterator[Action]:
    for name, switch in view.house_rules.switches().items():
        now = view.house_rules.position(name)
        choices = tuple(
            Action(line, ChangeHouseRule(switch=name, position=position), checked=position == now)
            for position, line in switch.positions.items()
        )
        yield Action(switch.title, choices=choices)


def ticking(clock: Note, by: int) -> Action:
    ticked = clock.ticked(by)
    words = f"Tick {clock.title}" if by > 0 else f"Turn back {clock.title}"
    limit = "That clock is full." if by > 0 else "That clock has not begun."
    return Action(words, KeepNote(note=ticked), why_not=limit if ticked == clock else "")


def next_evening() -> Action:
    return Action("Begin the next evening", BeginEvening(), afresh=_tonight)


def _tonight() -> Command:
    today = date.today()
    return BeginEvening(date=f"{today.day} {today:%B %Y}")


def bonus_or_penalty(now: int, modify: Callable[..., Command]) -> Action:
    """A menu of commands, each made by giving ``modify`` a ``modifier``."""
    choices = (
        Action(f"{n:+d}" if n else "None", modify(modifier=n), checked=n == now)
        for n in range(3, -4, -1)
    )
    return Action("Bonus or penalty", choices=tuple(choices))


def why_busy(view: View[Any]) -> str:
    return "Finish the challenge first." if view.in_challenge or view.awaited else ""


def dealer_has_a_hand(view: View[Any]) -> bool:
    """Whether the Dealer holds cards to play for them."""
    return hand(DEALER) in view.piles


def foes_cards(view: View[Any]) -> Action:
    now, noun = view.story.foes_level, view.deck.noun
    players = {None: f"The {view.dealer_title}"} | {
        level: f"The table, as a {level.title()}" for level in Level
    }
    choices = (
        Action(who, LeaveFoesToTable(level=level), checked=level == now)
        for level, who in players.items()
    )
    hint = "Left to the table, the laptop need not come back for each of them."
    who = "the table" if now else f"the {view.dealer_title}"
    return Action(f"Foes’ {noun}s: {who}", choices=tuple(choices), hint=hint)
