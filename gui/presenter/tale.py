"""What a tale adds to any game's felt and action bar: approaches, narration and going on."""

from collections.abc import Iterator
from dataclasses import replace
from typing import Any

from engine.commands.tale import Choose, GoOn
from engine.core.audience import DEALER, SeatId
from engine.core.tale import LAST_CHANCE, Choice, Ending, Step, Tale
from engine.core.views import View
from engine.text.prose import listed
from gui.presenter.actions import Action
from gui.presenter.felt import Draft, FeltSpec, StoryOption

_QUESTION = "What do you do?"


def with_tale(view: View[Any], felt: FeltSpec) -> FeltSpec:
    if (tale := view.story.tale) is None:
        return felt
    if any(seat not in (DEALER, *tale.bots) for seat in view.awaited):
        return felt
    telling = tale.narration.replace("\n\n", "\n")
    match tale.step:
        case Step.CHOOSING if tale.choices:
            is_final = all(choice.is_last_chance for choice in tale.choices)
            options = tuple(_option(view, tale, choice, is_final) for choice in tale.choices)
            prompt = f"{_stakes(tale, is_final)} {_QUESTION}".strip()
            return replace(felt, options=options, prompt=prompt, terms=felt.terms or tale.hint)
        case Step.FORKING:
            options = tuple(_road(view, tale, number) for number in range(len(tale.roads)))
            # The last scene's cast are sent off only once the next scene is known.
            return replace(felt, options=options, prompt="Which way?", figures=())
        case Step.TOLD:
            return replace(felt, telling="\n".join(filter(None, [telling, tale.hint])), prompt="")
        case Step.ENDED:
            end = f"The end: you {'won' if tale.ending is Ending.WON else 'lost'}"
            return replace(felt, challenge=end, terms=tale.name, telling=telling, prompt="", pot="")
        case Step.HELPING if view.awaited:
            party = listed(view.names[seat] for seat in tale.party)
            return replace(felt, prompt=f"It is up to {party}. Help, or stand back.")
    awaited = next(iter(view.awaited), DEALER)
    who = f"The {view.dealer_title}" if awaited == DEALER else view.names[awaited]
    return replace(felt, prompt=f"{who} is thinking…")


def _stakes(tale: Tale, is_final: bool) -> str:
    won, lost = tale.score.count(True), tale.score.count(False)
    if tale.score:
        return f"Successes: {won} of {tale.takes}. Failures: {lost} of {tale.takes}."
    if is_final:
        return LAST_CHANCE
    return (
        f"It takes {tale.takes} successes before {tale.takes} failures." if tale.takes > 1 else ""
    )


def _chooser(view: View[Any], tale: Tale) -> SeatId:
    people = [seat for seat in view.seats if seat not in tale.bots]
    return view.seat if view.seat in people else people[0]


def _road(view: View[Any], tale: Tale, number: int) -> StoryOption:
    road, command = tale.roads[number], GoOn(seat=_chooser(view, tale), road=number)
    return StoryOption(f"road {number}", road.title, road.omen, road.terms, command)


def _option(view: View[Any], tale: Tale, choice: Choice, is_final: bool) -> StoryOption:
    """One click, unless there is a choice of who attempts it. A risk to all is said only once."""
    is_plain = choice.together or len(choice.who) == 1
    command = Choose(seat=_chooser(view, tale), approach=choice.approach, who=choice.who[0])
    return StoryOption(
        option_key(choice.approach),
        choice.label,
        choice.terms,
        (choice.risk_besides or "") if is_final else choice.risk,
        command if is_plain else None,
    )


def tale_actions(view: View[Any], draft: Draft, seat: SeatId) -> Iterator[Action]:
    if (tale := view.story.tale) is None or seat in view.awaited:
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
