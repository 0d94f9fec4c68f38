"""The Dealer calls challenges and sets their terms (F9, F11 to F13, F15, F21, F31)."""

from collections.abc import Iterator, Mapping
from typing import Annotated, Self

from pydantic import Field

from engine.commands.calls import Call
from engine.commands.rulings import announce
from engine.core.audience import DEALER, SeatId
from engine.core.cards import Suit
from engine.core.command import DealerCommand, Refused, require, require_party, require_ready
from engine.core.journal import Facts
from engine.core.model import Name
from engine.core.zones import play
from engine.games.fistful import terms
from engine.games.fistful.help import draw_for_next_henchman
from engine.games.fistful.phases import (
    Adversary,
    Gang,
    Initiative,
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
from engine.games.fistful.state import FistfulState
from engine.games.fistful.view import FistfulView


class _Call(Call):
    against: Opposition
    specialities: dict[SeatId, Name] = {}
    """The one that applies for each player, and under ``DEALER`` for the opposition."""

    def _check(self, view: FistfulView, players: list[SeatId]) -> None:
        require_ready(view)
        require_party(view, players)
        _require_on_stage(view, self.against)
        for seat, speciality in self.specialities.items():
            require(seat in (*players, DEALER), "Only those taking part can use a speciality.")
            _require_speciality(view, self.against, seat, speciality)

    def _open(
        self, state: FistfulState, contest: Task | Initiative | Showdown, facts: Facts, rule: str
    ) -> None:
        suit = state.deck.meaning(contest.suit, state.suits)
        against = terms.opposition(self.against, state.names())
        if not isinstance(self.against, Thing):
            facts = facts.model_copy(update={"against": against})
        party = [seat for seat in contest.players if seat != figurehead(self.against)]
        self.announce(state, party, rule, f"{suit}, against {against}", facts)
        for seat in contest.players:
            state.seats[seat].last_called = state.challenges_called
        state.phase = contest
        draw_for_next_henchman(state)


def _require_on_stage(view: FistfulView, against: Opposition) -> None:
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


def _require_speciality(view: FistfulView, against: Opposition, seat: SeatId, name: str) -> None:
    who = figurehead(against) if seat == DEALER and not isinstance(against, Rival) else seat
    owner = view.names[who] if who else "The opposition"
    require(name in view.specialities_of(who), f"{owner} has no speciality called {name}.")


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
    suit: Suit
    injures: bool = False
    """A round against a gang always can."""

    @classmethod
    def options(cls, view: FistfulView, seat: SeatId) -> Iterator[Self]:
        for player, suit, against in _samples(view):
            for injures in (False, True):
                yield cls(seat=seat, player=player, suit=suit, against=against, injures=injures)

    def check(self, view: FistfulView) -> None:
        rival = [self.against.player] if isinstance(self.against, Rival) else []
        require(self.player not in rival, "A player cannot oppose themselves.")
        self._check(view, [self.player, *rival])

    def perform(self, state: FistfulState) -> None:
        gang = state.cast[self.against.extra].left if isinstance(self.against, Gang) else 0
        task = Task(
            player=self.player,
            suit=self.suit,
            against=self.against,
            description=self.description,
            specialities=self.specialities,
            injures=self.injures or gang > 0,
            gang_size=gang,
        )
        facts = Facts(sort="a task", tests=state.suits[self.suit])
        if task.injures:
            facts = Facts(sort="a task that can injure")
        self._open(state, task, facts, _TASK_RULES.get(type(self.against), "F13"))
        for member in range(gang):
            state.draw(1, state.table.open(gang_card(member)))


class CallInitiative(_Call):
    party: tuple[SeatId, ...]
    against: Opposition = Person()

    @classmethod
    def options(cls, view: FistfulView, seat: SeatId) -> Iterator[Self]:
        for against in _oppositions(view):
            yield cls(seat=seat, party=tuple(view.playing), against=against)

    def check(self, view: FistfulView) -> None:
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
    player: SeatId
    suit: Suit

    @classmethod
    def options(cls, view: FistfulView, seat: SeatId) -> Iterator[Self]:
        for player, suit, against in _samples(view):
            yield cls(seat=seat, player=player, suit=suit, against=against)

    def check(self, view: FistfulView) -> None:
        self._check(view, [self.player])
        can_stake = isinstance(self.against, Adversary | Gang)
        require(can_stake, "A showdown needs a named adversary or some extras to play against.")
        require(view.chips(self.player), f"{view.names[self.player]} has no chip to stake.")

    def perform(self, state: FistfulState) -> None:
        if isinstance(self.against, Gang):
            limit = state.cast[self.against.extra].left
        else:
            limit = max(1, state.table.chips(str(figurehead(self.against))))
        showdown = Showdown(
            player=self.player,
            suit=self.suit,
            against=self.against,
            description=self.description,
            specialities=self.specialities,
            limit=limit,
        )
        self._open(state, showdown, Facts(sort="a showdown for the scene"), "F21")


class AllowSpeciality(DealerCommand):
    """The Dealer decides, after the call, that a speciality applies or that none does (F6)."""

    side: SeatId
    speciality: Name | None

    @classmethod
    def options(cls, view: FistfulView, seat: SeatId) -> Iterator[Self]:
        if view.in_challenge:
            for side in (*view.contest.players, DEALER):
                who = figurehead(view.contest.against) if side == DEALER else side
                for speciality in (None, *view.specialities_of(who)[:1]):
                    yield cls(seat=seat, side=side, speciality=speciality)

    def check(self, view: FistfulView) -> None:
        contest = view.contest
        require(self.side in (*contest.players, DEALER), "They are not in this challenge.")
        if self.side == DEALER:
            is_open = not view.count(play(DEALER))
        else:
            is_open = self.side in contest.yet_to_play
        require(is_open, f"Those {view.deck.noun}s are already played.")
        require(contest.specialities.get(self.side) != self.speciality, "That is already so.")
        if self.speciality:
            _require_speciality(view, contest.against, self.side, self.speciality)

    def perform(self, state: FistfulState) -> None:
        contest, names = state.contest, state.names()
        who = terms.opponent(contest.against, names) if self.side == DEALER else names[self.side]
        if self.speciality:
            contest.specialities[self.side] = self.speciality
        else:
            del contest.specialities[self.side]
        state.tell(f"{who} uses {self.speciality or 'no speciality'}.", rule="F6")


class Modify(DealerCommand):
    """A bonus or penalty on the acting player's total, replacing any given before."""

    modifier: Annotated[int, Field(ge=-9, le=9)]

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
        announce(state, f"gives {state.name(task.player)} {change}")
