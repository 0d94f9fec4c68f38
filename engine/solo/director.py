"""The automated Dealer: it tells an adventure, one command at a time, from views alone."""

from collections.abc import Iterable, Sequence
from random import Random
from typing import Any

from engine.campaign import Campaign
from engine.commands.tale import Dismiss, OfferChoices, OpenScene, Recount, TellTurn
from engine.content.adventures import Adventure
from engine.content.routes import reached
from engine.content.scenes import Approach, PreparedScene
from engine.content.situation import Situation
from engine.core.audience import DEALER
from engine.core.command import Command
from engine.core.levels import Level
from engine.core.model import LINE_LENGTH, TEXT_LENGTH
from engine.core.notes import Topic
from engine.core.results import Outcome
from engine.core.tale import Ending, Step, Tale
from engine.core.views import View
from engine.kit.director import Director
from engine.solo import offering
from engine.text.prose import listed

COMPANIONS = Level.REGULAR
"""How well companions play, whatever the Dealer's level."""

_THE_END = -1
_MOST_FORESEEN = 3
"""A longer list of suits or skills is no hint."""
_BETWEEN_SCENES = (Step.TOLD, Step.FORKING, Step.SETTING)
_FALLEN = "The tale goes on, somewhere, but you are no longer in it."
_UNTOLD = {True: "It works.", False: "It does not go as planned."}
_BOUGHT = "A success that was paid for earns nothing."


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
    command = command or telling.turn_of_the_fight()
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
    is_between_scenes = tale.step in _BETWEEN_SCENES
    if any(road.place >= len(adventure.scenes) for road in tale.roads):
        return False
    return is_between_scenes or (tale.chosen or 0) < len(adventure.scenes[tale.place].approaches)


class _Telling:
    def __init__(self, game: Director) -> None:
        self.game, self.view, self.tale, self.now = game, game.view, game.tale, game.situation
        self.adventure: Adventure[Any, Any] = game.adventure
        self.scene: PreparedScene[Any] = self.adventure.scenes[self.tale.place]

    @property
    def attempt(self) -> Approach[Any] | None:
        """The approach that was last chosen, while its scene is undecided."""
        if self.tale.chosen is None or self.tale.step in _BETWEEN_SCENES:
            return None
        return self.scene.approaches[self.tale.chosen]

    def move_on(self) -> Command | None:
        """With the table waiting for nobody."""
        tale, attempt = self.tale, self.attempt
        if tale.step in (Step.TOLD, Step.FORKING):
            return None
        if attempt and tale.step is not Step.CHOOSING:
            return self._see_through(attempt)
        if ending := self._downfall():
            return ending
        exit_ = next(iter(self.adventure.exits(self.scene, self.view)), None)
        if tale.step is Step.SETTING:
            return self._aside() or exit_ or self._prologue() or self._opening()
        if tale.step is Step.CASTING and (
            entrances := self.adventure.entrances(self.scene, self.view)
        ):
            return exit_ or self.game.scaled(entrances[0])  # The stage may be full of strangers.
        return self._offer()

    def turn_of_the_fight(self) -> Command | None:
        """Each way is told once, the first time that it turns so."""
        attempt, is_gaining = self.attempt, self.game.turning()
        if attempt is None or is_gaining is None or is_gaining in self.tale.turns:
            return None
        turn = self._turn(attempt, is_gaining)
        return turn if turn.text and turn.refusal(self.view) is None else None

    # Between scenes.

    def _aside(self) -> Command | None:
        aside = self.game.aside()
        if not isinstance(aside, Recount):
            return aside
        then = self.now.after([Topic.CLOCK] if aside.setback else [])
        text = _paragraphs(aside.text, then.struck(self.now))
        return aside.model_copy(update={"text": text, "dues": self._legal(then.rulings(self.now))})

    def _prologue(self) -> Command | None:
        is_due = not (self.tale.scene or self.tale.narration)
        text = self.now.recalled(self.adventure.prologue) if is_due else ""
        return Recount(text=text[:TEXT_LENGTH], place=self.tale.place) if text else None

    def _opening(self) -> Command:
        scene = self.scene
        onward = sorted(self._onward(self.tale.place) - {_THE_END})
        tests, ahead = offering.tests(self.game, onward, self.now), ""
        if 0 < len(tests) <= _MOST_FORESEEN:
            ahead = f"The next scene is likely to call for {listed(tests, 'or')}."
        return OpenScene(
            title=scene.title,
            text=self.now.told(scene.text, scene.callbacks, scene.needs),
            markdown=scene.markdown,
            picture=scene.picture,
            prepared=scene.id,
            hint=f"{scene.hint} {ahead}",
            to_come=self._to_come(),
            takes=scene.takes,
        )

    def _onward(self, place: int) -> set[int]:
        """Where success in a scene can lead, as things stand."""
        scenes, onward = self.adventure.scenes, set[int]()
        for approach in scenes[place].approaches:
            head = self.adventure.after(place, approach.success)
            onward.update(reached(scenes, head, self.now) or [_THE_END])
        return onward

    def _to_come(self) -> int | None:
        places = {self.tale.place}
        for count in range(len(self.adventure.scenes)):
            places = set().union(*map(self._onward, places))
            if _THE_END in places:
                return count
        return None

    # In a scene.

    def _offer(self) -> Command | None:
        choices = tuple(offering.choices(self.game, self.attempt))
        if not choices:
            return self._recount(self.attempt or self.scene.approaches[0], succeeded=False)
        # Offered afresh if the party has changed since, so that no choice is ever a dead one.
        return None if choices == self.tale.choices else OfferChoices(choices=choices)

    def _needs(self, approach: Approach[Any]) -> Sequence[str]:
        return *self.scene.needs, *approach.needs

    def _see_through(self, approach: Approach[Any]) -> Command | None:
        game = self.game
        if self.view.challenges_called == self.tale.accounted:
            party = [seat for seat in self.tale.party if seat in game.standing]
            if not party:
                return self._downfall() or self._offer()
            pitched = approach.model_copy(update={"challenge": game.pitched(approach.challenge)})
            label = self.now.filled(approach.label, self._needs(approach))[:LINE_LENGTH]
            call = pitched.call(self.view, party, label)
            return call if call.refusal(self.view) is None else self._recount(approach, False)
        outcome = game.outcome(approach)
        succeeded = outcome is Outcome.SUCCESS
        is_settled = game.settles(approach, succeeded)
        if succeeded and is_settled and approach.success.ending:
            return self._recount(approach, succeeded=True)  # Even with a last breath.
        if ending := self._downfall():
            # A finale has words of its own for being beaten in it.
            is_finale = approach.failure.ending is Ending.LOST
            return self._recount(approach, succeeded=False) if is_finale else ending
        if outcome is Outcome.STAND_OFF:
            return self._offer()
        if is_settled:
            return self._recount(approach, succeeded)
        return self._turn(approach, succeeded, scores=True)

    def _turn(self, approach: Approach[Any], is_gaining: bool, scores: bool = False) -> TellTurn:
        text = approach.gaining if is_gaining else approach.losing
        text = self.now.filled(text, self._needs(approach))[:TEXT_LENGTH]
        return TellTurn(text=text, is_gaining=is_gaining, scores=scores)

    # What came of it.

    def _recount(self, approach: Approach[Any], succeeded: bool) -> Command:
        game, scenes = self.game, self.adventure.scenes
        branch = approach.success if succeeded else approach.failure
        text = self.now.told(
            branch.text or _UNTOLD[succeeded], branch.callbacks, self._needs(approach)
        )
        is_bought = bool(succeeded and branch.reward and game.was_bought())
        change = (0 if is_bought else branch.reward) - branch.cost
        party = [seat for seat in self.tale.party if seat in self.view.playing] if change else []
        dues = [due for seat in party if (due := self.adventure.due(self.view, seat, change))]
        then = self.now.after(branch.leaves)
        places = reached(scenes, self.adventure.after(self.tale.place, branch), then)
        if not places:
            ending = branch.ending or (Ending.WON if succeeded else Ending.LOST)
            return self._end(text, ending, then, dues)
        is_fork = len(places) > 1
        return Recount(
            text=_paragraphs(text, then.struck(self.now)),
            postscript=" ".join(filter(None, [game.postscript(), _BOUGHT if is_bought else ""])),
            place=places[0],
            roads=tuple(offering.road(game, place, then) for place in places) if is_fork else (),
            omen="" if is_fork else scenes[places[0]].omen,
            setback=not succeeded,
            dues=self._legal([*dues, *then.rulings(self.now)]),
        )

    def _downfall(self) -> Command | None:
        tale = self.tale
        heroes = (seat for seat in self.view.seats if seat not in tale.bots)
        stands = any(s in self.game.standing or self.view.seats[s].away for s in heroes)
        if stands and not (tale.fatal_setback and tale.setbacks >= tale.fatal_setback):
            return None
        return self._end(self.adventure.fallen or _FALLEN, Ending.LOST, self.now)

    def _end(
        self, text: str, ending: Ending, then: Situation, dues: Iterable[Command] = ()
    ) -> Command:
        if ending is Ending.LOST:
            then = then.after(self.adventure.loss_leaves)
        return Recount(
            text=_paragraphs(text, then.recalled(self.adventure.epilogue)),
            place=self.tale.place,
            ending=ending,
            dues=self._legal([*dues, *then.rulings(self.now)]),
        )

    def _legal(self, dues: Iterable[Command]) -> tuple[Command, ...]:
        return tuple(due for due in dues if due.refusal(self.view) is None)


def _paragraphs(*texts: str) -> str:
    return "\n\n".join(filter(None, texts))[:TEXT_LENGTH]
