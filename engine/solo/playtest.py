"""A bot in the hero's seat, to try tales from end to end."""

from collections.abc import Iterator
from random import Random
from typing import Any

from engine.campaign import Campaign
from engine.commands.tale import Choose, GoOn
from engine.core.command import Command, Refused
from engine.core.levels import Level
from engine.core.notes import Topic
from engine.core.tale import Step
from engine.core.views import View
from engine.solo.approach_advice import counsel
from engine.solo.director import next_command
from engine.text.prose import counted

LONGEST_TALE = 5_000
"""Actions, many times more than any tale takes."""


class Hero:
    """Does as the coach says, and sees only what a person would."""

    def __init__(self, random: Random, effort: float = 0.04) -> None:
        self.random, self.effort = random, effort

    def decide(self, campaign: Campaign, view: View[Any]) -> Command:
        tale = view.story.tale
        assert tale and view.seat
        if view.seat in view.awaited:
            return self.play(campaign, view)
        if tale.step is Step.CHOOSING:
            return self.choose(campaign, view, list(Choose.options(view, view.seat)))
        return self.random.choice(list(GoOn.options(view, view.seat)))

    def play(self, campaign: Campaign, view: View[Any]) -> Command:
        advice = campaign.rules.advise(view, self.random, self.effort)
        return advice.best if advice else campaign.rules.tactics(view, Level.REGULAR, self.random)

    def choose(self, campaign: Campaign, view: View[Any], options: list[Choose]) -> Command:
        advice = counsel(campaign.rules, campaign.adventure, view, self.random, self.effort)
        return advice.best if advice else options[0]


def moves(campaign: Campaign, hero: Hero) -> Iterator[Command]:
    """Every command to the end of the tale. Each is yielded just before it is submitted."""
    dealer = Random(hero.random.random())
    for _ in range(LONGEST_TALE):
        if (command := next_command(campaign, dealer)) is None:
            table = campaign.view()
            if (tale := table.story.tale) is None or tale.ending:
                return
            seat = next(
                s for s in (*table.awaited, *table.playing, *table.seats) if s not in tale.bots
            )
            command = hero.decide(campaign, campaign.view(seat))
        yield command
        campaign.submit(command)
    raise Refused(f"The tale has not ended after {LONGEST_TALE:,} actions.")


def account(campaign: Campaign) -> Iterator[str]:
    """How the tale that has just ended went."""
    view, journal = campaign.view(), campaign.journal
    tale = view.story.tale
    assert tale
    entries = (journal[number] for number in journal.evenings()[-1].entries)
    yield f"{tale.number}. {tale.name}: {tale.ending} after {counted(tale.scene, 'scene')}"
    yield "   Road: " + " > ".join(entry.text for entry in entries if entry.kind == "scene")
    for topic in Topic:
        if held := [note.headline for note in view.notes.values() if note.topic is topic]:
            yield f"   {topic.title()}: {'; '.join(held)}"
