"""The automated Dealer: it tells an adventure, one command at a time, from views alone."""

from collections.abc import Iterator, Sequence
from random import Random
from typing import Any

from engine.campaign import Campaign
from engine.commands.tale import Dismiss, OfferChoices, OpenScene, Recount
from engine.content.adventures import Adventure, Approach, PreparedScene
from engine.core.audience import DEALER, SeatId
from engine.core.command import Command
from engine.core.levels import Level
from engine.core.results import Outcome
from engine.core.tale import LAST_CHANCE, Choice, Ending, Step, Tale
from engine.core.views import View
from engine.kit.director import Director, is_last_chance
from engine.text.prose import counted, listed

COMPANIONS = Level.REGULAR
"""How well companions play, whatever the Dealer's level."""

_THE_END = -1
_MOST_NAMED = 2
"""Any more would not fit under an approach."""
_FALLEN = "The tale goes on, somewhere, but you are no longer in it."
_ONLY_PRIDE = "Nothing is at stake but pride."
_UNTOLD = {True: "It works.", False: "It does not go as planned."}


def next_command(campaign: Campaign, random: Random) -> Command | None:
    """The next move of the Dealer, a foe or a companion, or None if it is up to a person.

    It remembers nothing, so it carries on from any save or undo. ``random`` is not the deck's.
    """
    view, adventure = campaign.view(DEALER), campaign.adventure
    tale = view.story.tale
    if tale is None and view.story.foes_level and _is_foes_move(view):
        move = campaign.rules.tactics(view, view.story.foes_level, random)
        return move.model_copy(update={"revision": view.revision})
    if tale is None or tale.ending or view.story.evening_over:
        return None
    if adventure is None or not is_told_from(tale, adventure):
        return Dismiss(revision=view.revision)
    game = campaign.rules.kit.director(view, adventure, tale)
    telling = _Telling(game)
    command = game.interjection(telling.attempt.challenge if telling.attempt else None)
    if command is None and not view.awaited:
        command = telling.move_on()
    elif command is None:
        held = tale.party if tale.step is Step.HELPING and game.could_use_help() else ()
        automatic = {DEALER, *tale.bots} - set(held)
        if seat := next((seat for seat in view.awaited if seat in automatic), None):
            level = tale.level if seat == DEALER else COMPANIONS
            command = campaign.rules.tactics(campaign.view(seat), level, random)
    return command.model_copy(update={"revision": view.revision}) if command else None


def _is_foes_move(view: View[Any]) -> bool:
    """They wait for the players, who may yet change their minds or their terms."""
    return view.table_plays_foes and list(view.awaited) == [DEALER]


def is_told_from(tale: Tale, adventure: Adventure[Any, Any]) -> bool:
    """A GM can put another adventure in its place, or cut it about."""
    if tale.name != adventure.name or tale.place >= len(adventure.scenes):
        return False
    is_between_scenes = tale.step in (Step.TOLD, Step.SETTING)
    return is_between_scenes or (tale.chosen or 0) < len(adventure.scenes[tale.place].approaches)


class _Telling:
    def __init__(self, game: Director) -> None:
        self.game, self.view, self.tale = game, game.view, game.tale
        self.adventure: Adventure[Any, Any] = game.adventure
        self.scene: PreparedScene[Any] = self.adventure.scenes[self.tale.place]

    @property
    def attempt(self) -> Approach[Any] | None:
        """The approach that was last chosen, while its scene is undecided."""
        if self.tale.chosen is None or self.tale.step in (Step.TOLD, Step.SETTING):
            return None
        return self.scene.approaches[self.tale.chosen]

    def move_on(self) -> Command | None:
        """With the table waiting for nobody."""
        tale, attempt = self.tale, self.attempt
        if tale.step is Step.TOLD:
            return None
        if attempt and tale.step is not Step.CHOOSING:
            return self._see_through(attempt)
        if ending := self._downfall():
            return ending
        exit_ = next(iter(self.adventure.exits(self.scene, self.view)), None)
        if tale.step is Step.SETTING:
            return self.game.aside() or exit_ or self._opening()
        if tale.step is Step.CASTING and (
            entrances := self.adventure.entrances(self.scene, self.view)
        ):
            return exit_ or self.game.scaled(entrances[0])  # The stage may be full of strangers.
        return self._offer()

    def _opening(self) -> Command:
        scene, adventure = self.scene, self.adventure
        tests = dict.fromkeys(
            self.game.tests(self.game.pitched(approach.challenge))
            for place in sorted(self._onward(self.tale.place) - {_THE_END})
            for approach in adventure.scenes[place].approaches
        )
        # The longest last, or “a poker hand in ♦, ♣ or ♥” would read as three poker hands.
        ahead = f"Likely to call for {listed(sorted(tests, key=len), 'or')}." if tests else ""
        return OpenScene(
            title=scene.title,
            text=scene.text,
            markdown=scene.markdown,
            picture=scene.picture,
            prepared=scene.id,
            hint=f"{scene.hint} {ahead}",
            to_come=self._to_come(),
        )

    def _onward(self, place: int) -> set[int]:
        """Where success in a scene can lead."""
        successes = (approach.success for approach in self.adventure.scenes[place].approaches)
        following = (self.adventure.after(place, success) for success in successes)
        return {_THE_END if number is None else number for number in following}

    def _to_come(self) -> int | None:
        places = {self.tale.place}
        for count in range(len(self.adventure.scenes)):
            places = set().union(*map(self._onward, places))
            if _THE_END in places:
                return count
        return None

    def _offer(self) -> Command | None:
        choices = tuple(self._choices())
        if not choices:
            return self._recount(self.attempt or self.scene.approaches[0], succeeded=False)
        # Offered afresh if the party has changed since, so that no choice is ever a dead one.
        return None if choices == self.tale.choices else OfferChoices(choices=choices)

    def _choices(self) -> Iterator[Choice]:
        game, begun = self.game, self.attempt
        for number, approach in enumerate(self.scene.approaches):
            # A fight can change its nature, but cannot be walked away from.
            if begun and approach.challenge.cast[:1] != begun.challenge.cast[:1]:
                continue
            ready = game.pitched(approach.challenge)
            if who := tuple(seat for seat in game.standing if game.can_attempt(ready, seat)):
                yield Choice(
                    approach=number,
                    label=approach.label,
                    terms=" · ".join([ready.terms(self.view), *self._edges(ready, who)]),
                    risk=self._risk(approach, self._failure(approach)) or _ONLY_PRIDE,
                    risk_besides=self._risk(approach, "") if is_last_chance(approach) else None,
                    who=who,
                    together=ready.is_for_everyone,
                )

    def _edges(self, ready: Any, who: Sequence[SeatId]) -> list[str]:
        edges = {seat: edge for seat in who if (edge := self.game.edge(ready, seat))}
        if len(self.view.seats) == 1:
            return [f"you have {edge}" for edge in edges.values()]
        named = [f"{self.view.names[seat]} has {edge}" for seat, edge in edges.items()]
        return named if len(named) <= _MOST_NAMED else []

    def _failure(self, approach: Approach[Any]) -> str:
        costs = [counted(approach.failure.cost, self.game.coin)] if approach.failure.cost else []
        if is_last_chance(approach):
            return LAST_CHANCE
        if self.tale.fatal_setback:
            costs.append("a setback")
        if costs:
            return f"Failure costs {listed(costs)}."
        return "Failure takes you a harder way." if approach.failure.next else ""

    def _risk(self, approach: Approach[Any], failure: str) -> str:
        coin, reward, price = self.game.coin, approach.success.reward, approach.success.cost
        lines = [
            self.game.danger(approach),
            failure,
            f"Even success costs {counted(price, coin)}." if price else "",
            f"Success earns {counted(reward, coin)}." if reward else "",
        ]
        return " ".join(filter(None, lines))

    def _see_through(self, approach: Approach[Any]) -> Command | None:
        if self.view.challenges_called == self.tale.accounted:
            party = [seat for seat in self.tale.party if seat in self.game.standing]
            if not party:
                return self._downfall() or self._offer()
            pitched = approach.model_copy(
                update={"challenge": self.game.pitched(approach.challenge)}
            )
            call = pitched.call(self.view, party, approach.label)
            return call if call.refusal(self.view) is None else self._recount(approach, False)
        outcome = self.game.outcome(approach)
        if outcome is Outcome.SUCCESS and approach.success.ending:
            return self._recount(approach, succeeded=True)  # Even with a last breath.
        if ending := self._downfall():
            # A finale has words of its own for being beaten in it.
            return self._recount(approach, succeeded=False) if is_last_chance(approach) else ending
        if outcome is Outcome.STAND_OFF:
            return self._offer()
        return self._recount(approach, succeeded=outcome is Outcome.SUCCESS)

    def _recount(self, approach: Approach[Any], succeeded: bool) -> Command:
        branch = approach.success if succeeded else approach.failure
        place = self.adventure.after(self.tale.place, branch)
        ending = branch.ending
        if place is None and ending is None:
            ending = Ending.WON if succeeded else Ending.LOST
        change = branch.reward - branch.cost
        party = [seat for seat in self.tale.party if seat in self.view.playing] if change else []
        dues = (due for seat in party for due in self.game.dues(seat, change))
        return Recount(
            text=branch.text or _UNTOLD[succeeded],
            postscript="" if ending else self.game.postscript(),
            place=self.tale.place if place is None else place,
            ending=ending,
            setback=not succeeded,
            dues=tuple(due for due in dues if due.refusal(self.view) is None),
        )

    def _downfall(self) -> Command | None:
        tale = self.tale
        heroes = (seat for seat in self.view.seats if seat not in tale.bots)
        stands = any(s in self.game.standing or self.view.seats[s].away for s in heroes)
        if stands and not (tale.fatal_setback and tale.setbacks >= tale.fatal_setback):
            return None
        return Recount(text=self.adventure.fallen or _FALLEN, place=tale.place, ending=Ending.LOST)
