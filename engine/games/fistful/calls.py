"""The Dealer calls challenges and sets their terms (F9, F11 to F13, F15, F21, F31)."""

from collections.abc import Iterator, Mapping
from typing import Annotated, ClassVar, Self

from pydantic import Field

from engine.commands.calls import Call
from engine.commands.rulings import announce
from engine.core.audience import DEALER, SeatId
from engine.core.cards import Suit
from engine.core.command import (
    DealerCommand,
    Refused,
    require,
    require_party,
    require_pause,
    require_ready,
)
from engine.core.journal import Facts
from engine.core.model import Name
from engine.games.fistful import terms
from engine.games.fistful.help import draw_for_next_henchman
from engine.games.fistful.phases import (
    Adversary,
    Gang,
    Initiative,
    Modifier,
    Opposition,
    Person,
    Rival,
    Showdown,
    Task,
    Thing,
    figurehead,
    gang_card,
)
from engine.games.fistful.scoring import DIFFICULTIES
from engine.games.fistful.specialities import require_speciality
from engine.games.fistful.state import FistfulState
from engine.games.fistful.view import FistfulView
from engine.text.prose import listed


class _Call(Call):
    against: Opposition
    specialities: dict[SeatId, Name] = {}
    """The one that applies for each player, and under ``DEALER`` for the opposition."""

    def _check(self, view: FistfulView, players: list[SeatId]) -> None:
        require_party(view, players)
        require_on_stage(view, self.against)
        for seat, speciality in self.specialities.items():
            require(seat in (*players, DEALER), "Only those taking part can use a speciality.")
            require_speciality(view, self.against, seat, speciality)

    def _open(
        self, state: FistfulState, contest: Task | Initiative | Showdown, facts: Facts, rule: str
    ) -> None:
        suit = state.deck.meaning(contest.suit, state.suits)
        against = terms.against(contest, state.names())
        if not isinstance(self.against, Thing):
            facts = facts.model_copy(update={"against": against})
        party = [seat for seat in contest.players if seat != figurehead(self.against)]
        self.announce(state, party, rule, f"{suit}, against {against}", facts)
        for seat in contest.players:
            state.seats[seat].last_called = state.challenges_called
        begin(state, contest)


def begin(state: FistfulState, contest: Task | Initiative | Showdown) -> None:
    """Deal whatever the opposition gets before anybody plays."""
    state.phase, state.poker = contest, None
    draw_for_next_henchman(state)
    for member in range(contest.gang_size if isinstance(contest, Task) else 0):
        state.turn_over(1, state.table.open(gang_card(member)))


def require_on_stage(view: FistfulView, against: Opposition) -> None:
    match against:
        case Person(extra=str(extra)) | Gang(extra=extra):
            require(extra in view.cast and view.cast[extra].is_extra, "Bring in the extras first.")
            require(view.cast[extra].left, f"No {view.names[extra]} is left standing.")
        case Adversary():
            named = (against.leader, *against.henchmen)
            require(len(set(named)) == len(named), "An adversary can take part only once.")
            for who in named:
                is_here = who in view.cast and view.cast[who].is_adversary
                require(is_here, "Bring in the adversary first.")
                require(view.cast[who].left, f"{view.names[who]} is already defeated.")


def _oppositions(view: FistfulView) -> Iterator[Opposition]:
    yield from (Thing(target=target) for target in DIFFICULTIES)
    yield Person()
    yield from (Rival(player=player) for player in view.playing)
    adversaries = [who for who, one in view.cast.items() if one.is_adversary and one.left]
    for who in view.cast:
        yield from (Person(extra=who), Gang(extra=who), Adversary(leader=who))
    if len(adversaries) > 1:
        yield Adversary(leader=adversaries[0], henchmen=tuple(adversaries[1:]))


def _samples(view: FistfulView) -> Iterator[tuple[SeatId, Suit, Opposition]]:
    """Every opposition once, with the players and the suits taken in rotation."""
    players, suits = view.playing, list(Suit)
    for turn, against in enumerate(_oppositions(view) if players else (), view.challenges_called):
        yield players[turn % len(players)], suits[turn % len(suits)], against


_TASK_RULES: Mapping[type, str] = {Thing: "F11", Person: "F12", Gang: "F31"}


class CallTask(_Call):
    player: SeatId
    others: tuple[SeatId, ...] = ()
    """For a task for several (F35)."""
    suit: Suit
    injures: bool = False
    """A round against a gang always can."""
    too_early: bool = False
    """For a poker hand to go ahead without the Dealer's word (F21)."""

    @classmethod
    def options(cls, view: FistfulView, seat: SeatId) -> Iterator[Self]:
        for player, suit, against in _samples(view):
            call = cls(seat=seat, player=player, suit=suit, against=against)
            others = tuple(other for other in view.playing if other != player)
            yield from (call, call.model_copy(update={"injures": True}))
            yield call.model_copy(update={"injures": True, "others": others})

    def check(self, view: FistfulView) -> None:
        require_pause(view)
        rival = [self.against.player] if isinstance(self.against, Rival) else []
        require(self.player not in rival, "A player cannot oppose themselves.")
        self._check(view, [self.player, *self.others, *rival])
        is_for_all = isinstance(self.against, Thing | Person)
        require(is_for_all or not self.others, "For several against the cast, call a fight.")

    def perform(self, state: FistfulState) -> None:
        gang = state.cast[self.against.extra].left if isinstance(self.against, Gang) else 0
        task = Task(
            player=self.player,
            others=list(self.others),
            suit=self.suit,
            against=self.against,
            description=self.description,
            specialities=self.specialities,
            injures=self.injures or gang > 0,
            too_early=self.too_early,
            gang_size=gang,
        )
        facts = Facts(sort="a task", tests=state.suits[self.suit])
        if task.injures:
            facts = Facts(sort="a task that can injure")
        rule = "F35" if self.others else _TASK_RULES.get(type(self.against), "F13")
        self._open(state, task, facts, rule)


class CallInitiative(_Call):
    party: tuple[SeatId, ...]
    against: Opposition = Person()

    @classmethod
    def options(cls, view: FistfulView, seat: SeatId) -> Iterator[Self]:
        for against in _oppositions(view):
            yield cls(seat=seat, party=tuple(view.playing), against=against)

    def check(self, view: FistfulView) -> None:
        require_ready(view)
        self._check(view, list(self.party))
        is_someone = isinstance(self.against, Person | Adversary)
        require(is_someone, "Who goes first is played against a person or a named adversary.")

    def perform(self, state: FistfulState) -> None:
        initiative = Initiative(
            party=list(self.party),
            suit=Suit.CLUBS,
            against=self.against,
            description=self.description,
            specialities=self.specialities,
        )
        self._open(state, initiative, Facts(what="who goes first?"), "F15")


class CallShowdown(_Call):
    """The Dealer calls for a poker hand, or names the terms of one that has been declared."""

    answers_wait: ClassVar[bool] = True
    player: SeatId
    suit: Suit
    stakes: Annotated[int, Field(ge=1, le=99)] = 1
    """How many virtual chips the Dealer puts up for a stranger or a thing."""

    @classmethod
    def options(cls, view: FistfulView, seat: SeatId) -> Iterator[Self]:
        for player, suit, against in _samples(view):
            yield cls(seat=seat, player=view.poker or player, suit=suit, against=against)

    def check(self, view: FistfulView) -> None:
        if view.poker != self.player:
            require_pause(view)
        self._check(view, [self.player])
        require(not isinstance(self.against, Rival), "A poker hand is played against the Dealer.")
        require(view.chips(self.player), f"{view.names[self.player]} has no chip to stake.")

    def perform(self, state: FistfulState) -> None:
        declared_by = state.poker
        if state.in_challenge:
            state.call_off()
        showdown = Showdown(
            player=self.player,
            suit=self.suit,
            against=self.against,
            description=self.description,
            specialities=self.specialities,
            limit=state.limit_against(self.against) or self.stakes,
            declared_by=declared_by,
        )
        self._open(state, showdown, Facts(sort="a showdown for the scene"), "F21")


class Modify(DealerCommand):
    """A bonus or penalty on the acting player's total, replacing any given before."""

    modifier: Modifier

    @classmethod
    def options(cls, view: FistfulView, seat: SeatId) -> Iterator[Self]:
        return (cls(seat=seat, modifier=modifier) for modifier in (-1, 1))

    def check(self, view: FistfulView) -> None:
        task = view.contest
        if not isinstance(task, Task):
            raise Refused("Only a task can have a bonus or a penalty.")
        require(task.modifier != self.modifier, "That is already so.")

    def perform(self, state: FistfulState) -> None:
        task = state.contest
        assert isinstance(task, Task)
        task.modifier = self.modifier
        sort = "bonus" if self.modifier > 0 else "penalty"
        change = f"a {sort} of {abs(self.modifier)}" if self.modifier else "no bonus or penalty"
        announce(state, f"gives {listed(map(state.name, task.party))} {change}")
