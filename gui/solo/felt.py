"""What a tale adds to any game's felt and action bar: approaches, narration and going on."""

from collections.abc import Iterator
from dataclasses import replace
from typing import Any

from engine.audience import DEALER, SeatId
from engine.prose import listed
from engine.solo.commands import Choose, GoOn
from engine.solo.tale import LAST_CHANCE, Choice, Ending, Step, Tale
from engine.views import View
from gui.action import Action
from gui.front_end import FrontEnd
from gui.table.spread import Draft, Option, Spread


def with_tales(front: FrontEnd) -> FrontEnd:
    def spread(view: View[Any], draft: Draft) -> Spread:
        felt = front.spread(view, draft)
        return _told(view, view.story.tale, felt) if view.story.tale else felt

    def actions(view: View[Any], draft: Draft, seat: SeatId) -> Iterator[Action]:
        yield from front.actions(view, draft, seat)
        if view.story.tale:
            yield from _going_on(view, view.story.tale, draft, seat)

    return replace(front, spread=spread, actions=actions)


def _told(view: View[Any], tale: Tale, felt: Spread) -> Spread:
    is_deciding = any(seat not in (DEALER, *tale.bots) for seat in view.awaited)
    if is_deciding:
        return felt
    telling = tale.narration.replace("\n\n", "\n")
    match tale.step:
        case Step.CHOOSING:
            is_final = all(choice.is_last_chance for choice in tale.choices)
            options = tuple(_option(view, tale, choice, is_final) for choice in tale.choices)
            ahead = f"Ahead: {tale.hint}" if tale.hint else ""
            prompt = f"{LAST_CHANCE} What do you do?" if is_final else "What do you do?"
            return replace(felt, options=options, prompt=prompt, terms=felt.terms or ahead)
        case Step.TOLD:
            return replace(felt, telling=telling, prompt="")
        case Step.ENDED:
            end = f"The end: you {'won' if tale.ending is Ending.WON else 'lost'}"
            return replace(felt, challenge=end, terms=tale.name, telling=telling, prompt="")
        case Step.HELPING if view.awaited:
            party = listed(view.names[seat] for seat in tale.party)
            return replace(felt, prompt=f"It is up to {party}. Help, or stand back.")
    thinker = next(iter(view.awaited), DEALER)
    return replace(felt, prompt=f"{'The ' * (thinker == DEALER)}{view.names[thinker]} is thinking…")


def _option(view: View[Any], tale: Tale, choice: Choice, is_final: bool) -> Option:
    """One click, unless there is a choice of who attempts it. A risk to all is said only once."""
    chooser = next(seat for seat in view.seats if seat not in tale.bots)
    is_plain = choice.together or len(choice.who) == 1
    command = Choose(seat=chooser, approach=choice.approach, who=choice.who[0])
    return Option(
        option_key(choice.approach),
        choice.label,
        choice.terms,
        (choice.risk_besides or "") if is_final else choice.risk,
        command if is_plain else None,
    )


def _going_on(view: View[Any], tale: Tale, draft: Draft, seat: SeatId) -> Iterator[Action]:
    if seat in view.awaited:
        return
    if tale.step is Step.TOLD:
        yield Action("Go on", GoOn(seat=seat), primary=True)
    elif tale.step is Step.HELPING and view.awaited:
        yield Action("Stand back", GoOn(seat=seat), primary=True)
    for choice in tale.choices:
        if option_key(choice.approach) == draft.pick:
            attempts = tuple(
                Action(view.names[who], Choose(seat=seat, approach=choice.approach, who=who))
                for who in choice.who
                if who != seat
            )
            if choice.together:
                attempts = ()
            elif len(attempts) == 1:
                yield replace(attempts[0], label=f"Send {attempts[0].label[:24]}")
            elif attempts:
                yield Action("Send someone else", choices=attempts)
            own = Choose(seat=seat, approach=choice.approach)
            label = f"{view.names[seat][:24]} tries it" if attempts else "Try it"
            yield Action(label, own, primary=True)


def option_key(approach: int) -> str:
    return f"approach {approach}"
