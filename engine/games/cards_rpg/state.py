"""The state of a game of CARDS: a deck each, which is also health (C1, C2, C15, C16)."""

from collections.abc import Mapping
from typing import Any, ClassVar

from pydantic import Field

from engine.core.audience import DEALER, SeatId
from engine.core.cards import Suit
from engine.core.results import Outcome
from engine.core.roster import Absentee
from engine.core.seats import Wait
from engine.core.state import State
from engine.core.zones import ZoneId, deck_of, discards_of, hand, play
from engine.games.cards_rpg.characters import (
    CardsSetting,
    Character,
    Condition,
    Foe,
    OnStage,
    Rated,
)
from engine.games.cards_rpg.house_rules import ELEMENTS, CardsRules
from engine.games.cards_rpg.phases import (
    HINTS,
    TARGETS,
    Blow,
    Factors,
    Lull,
    Phase,
    Struggle,
    Task,
    Value,
    Who,
)
from engine.games.cards_rpg.scoring import worth
from engine.text.prose import listed

SECOND_WIND = 10
"""The deck that a character is brought back with, besides a full hand."""

_NEWS = {
    Condition.STANDING: "{} is back in action.",
    Condition.DISABLED: "{} has no deck left, and is disabled.",
    Condition.DEAD: "{} has no cards left, and is dead.",
    Condition.DOWN: "{} is down.",
}


class CardsState(State[Character]):
    dealer_title: ClassVar[str] = "GM"
    reshuffle_rule: ClassVar[str] = "C16"
    absentee: ClassVar[type[Absentee[Any]]] = Absentee[Foe]

    house_rules: CardsRules
    cast: dict[Who, OnStage] = {}
    roster: dict[str, Absentee[Foe]] = {}
    factors: dict[Who, Factors] = {}
    """What complicates everything that somebody does, until the GM lifts it."""
    phase: Phase = Field(default_factory=Lull)
    target: Value | None = None
    """That of the latest Task, hidden or not."""

    def set_up(self, setting: CardsSetting) -> None:
        self.deal_in(DEALER)

    def packs(self) -> int:
        return len(self.seats) + 1

    def members(self) -> dict[str, Any]:
        return {who: on_stage.member for who, on_stage in self.cast.items()}

    @property
    def meanings(self) -> Mapping[Suit, str]:
        return ELEMENTS if self.house_rules.suits == "elements" else self.suits

    def seat_of(self, who: Who) -> SeatId:
        """Who holds the cards that somebody plays."""
        return DEALER if who in self.cast else who

    # Coming and going.

    def deal_in(self, seat: SeatId) -> None:
        super().deal_in(seat)
        self.table.open(discards_of(seat))
        self.table.shuffle_in(self.deck.pack, self.table.open(deck_of(seat)))

    def deal_out(self, seat: SeatId) -> None:
        for zone in (hand(seat), deck_of(seat), discards_of(seat)):
            del self.table.zones[zone]
        self.factors.pop(seat, None)

    def wounds(self) -> dict[Who, int]:
        return {
            who: one.left for who, one in self.cast.items() if one.left != one.member.hit_points
        }

    def beaten(self) -> list[Who]:
        return [who for who, figure in self.cast.items() if not figure.left]

    def send_off(self, who: Who) -> None:
        if isinstance(self.phase, Struggle) and who in self.phase.against:
            self.phase.leave(who)
        del self.cast[who]
        self.factors.pop(who, None)

    def redeal(self) -> None:
        """Discards stay out, so that a new hand heals nobody."""
        for seat in (*self.seats, DEALER):
            self.table.move_all(hand(seat), deck_of(seat))
            self.table.shuffle(deck_of(seat))
            self.refill(seat)

    def remake_secrets(self) -> None:
        if isinstance(self.phase, Task) and self.phase.target is None:
            self.target = self.table.chance.shuffled(HINTS.get(self.phase.hint, TARGETS))[0]

    def bring_back(self, seat: SeatId) -> None:
        super().bring_back(seat)
        self.heal(seat, self.house_rules.hand_size + SECOND_WIND)

    @property
    def dealers_piles(self) -> tuple[ZoneId, ZoneId]:
        return deck_of(DEALER), discards_of(DEALER)

    def give_fresh_card(self, seat: SeatId) -> None:
        """Their lowest is shuffled back in its place, so that it costs no health."""
        if (held := self.table.cards(hand(seat))) and self.table.count(deck_of(seat)):
            lowest = min(held, key=lambda card: worth(card, self.deck))
            self.table.move_top(1, deck_of(seat), hand(seat))
            self.table.move([lowest], hand(seat), deck_of(seat))
            self.table.shuffle(deck_of(seat))

    # Health.

    def standing(self, seat: Who) -> int:
        return self.cast[seat].left if seat in self.cast else self.table.count(deck_of(seat))

    def condition(self, who: Who) -> Condition:
        if self.standing(who):
            return Condition.STANDING
        if who in self.cast:
            return Condition.DOWN
        has_cards = self.table.count(hand(who)) or self.table.count(play(who))
        return Condition.DISABLED if has_cards else Condition.DEAD

    def can_act(self, who: Who) -> bool:
        return self.can_be_attacked(who) and self.standing(who) > 0

    def can_be_attacked(self, who: Who) -> bool:
        return self.cast[who].left > 0 if who in self.cast else self.seats[who].is_playing

    def news_of(self, who: Who, was: Condition) -> list[str]:
        """What has become of somebody, if anything has."""
        now = self.condition(who)
        return [] if now is was else [_NEWS[now].format(self.name(who))]

    def announce_news(self, who: Who, was: Condition) -> None:
        for news in self.news_of(who, was):
            self.tell(news, rule="C16" if who in self.cast else "C15")

    def refill(self, seat: SeatId) -> None:
        short = self.house_rules.hand_size - self.table.count(hand(seat))
        in_deck = self.table.count(deck_of(seat))
        self.table.move_top(short, deck_of(seat), hand(seat))
        if seat == DEALER and short > 0 and short >= in_deck:
            self.table.reshuffle(deck_of(seat), discards_of(seat))
            self.tell("The GM’s discards are shuffled into a new deck.", rule="C16")
            self.table.move_top(short - in_deck, deck_of(seat), hand(seat))

    def spend(self, seat: SeatId) -> None:
        """Discard what a seat has played, if anything, and refill the hand."""
        if play(seat) in self.table.zones:
            self.table.clear(play(seat), discards_of(seat))
            self.refill(seat)

    def wound(self, who: Who, points: int) -> int:
        """Deal damage, and return how much of it there was anything left to take."""
        off_the_top = min(points, self.standing(who))
        if who in self.cast:
            self.cast[who].left -= off_the_top
            return off_the_top
        from_hand = min(points - off_the_top, self.table.count(hand(who)))
        self.table.move_top(off_the_top, deck_of(who), discards_of(who))
        if from_hand:
            self.table.move_at_random(from_hand, hand(who), discards_of(who))
        return off_the_top + from_hand

    def heal(self, who: Who, points: int) -> None:
        if who in self.cast:
            self.cast[who].left += points
        else:
            self.table.move_at_random(points, discards_of(who), deck_of(who))
            self.table.shuffle(deck_of(who))
            self.refill(who)

    # The course of a challenge.

    @property
    def in_challenge(self) -> bool:
        return not isinstance(self.phase, Lull)

    @property
    def challenge(self) -> Task | Struggle:
        assert not isinstance(self.phase, Lull)
        return self.phase

    @property
    def struggle(self) -> Struggle:
        assert isinstance(self.phase, Struggle)
        return self.phase

    @property
    def is_between_turns(self) -> bool:
        return isinstance(self.phase, Struggle) and not self.phase.blow

    def challenge_fits(self) -> bool:
        challenge = self.challenge
        everyone = challenge.taking_part
        acting = challenge.yet_to_act if isinstance(challenge, Struggle) else []
        return (
            len({*self.seats, *self.cast}.intersection(everyone)) == len(everyone) > 0
            and set(challenge.party) <= self.seats.keys()
            and set(acting) <= set(everyone)
        )

    def awaited(self) -> dict[SeatId, Wait]:
        match self.phase:
            case Task() as task:
                what = f"defend against {task.target}" if task.is_attack else "try the Task or pass"
                closing = Wait("close the Task, unless somebody tries again", False, is_ruling=True)
                return dict.fromkeys(self.yet_to_try(task), Wait(what)) or {DEALER: closing}
            case Struggle(blow=Blow() as blow):
                whom = f" {self.name(blow.defender)}" if blow.defender in self.cast else ""
                how = f": {blow.threat}" if blow.worths[1:] else f" against {blow.value}"
                return {self.seat_of(blow.defender): Wait(f"defend{whom}{how}")}
            case Struggle(attackers=[first, *_] as foes) if first in self.cast:
                needs_cards = not all(isinstance(self.cast[foe].member, Rated) for foe in foes)
                return {DEALER: Wait(f"attack with {listed(map(self.name, foes))}", needs_cards)}
            case Struggle(attackers=players):
                return dict.fromkeys(players, Wait("attack or pass"))
        return {}

    def yet_to_try(self, task: Task) -> list[SeatId]:
        """The disabled may still defend."""
        is_able = self.can_be_attacked if task.is_attack else self.can_act
        return [seat for seat in task.party if seat not in task.tried and is_able(seat)]

    def strike(self, blow: Blow, words: str) -> None:
        self.struggle.has_acted(blow.attacker)
        self.struggle.blow = blow
        attacker, defender = self.name(blow.attacker), self.name(blow.defender)
        self.tell(f"{attacker} attacks {defender}: {words}.", rule="C12")

    def strike_by_rating(self, foe: Who, defender: Who) -> None:
        rated = self.cast[foe].member
        assert isinstance(rated, Rated)
        value = self.struggle.rating(foe, rated.attack)
        working = f"an attack of {value}"
        self.strike(
            Blow(attacker=foe, defender=defender, worths=(value,), working=working), working
        )

    def finish(self) -> None:
        challenge = self.challenge
        if isinstance(challenge, Struggle):
            self._withdraw_blow(challenge)
        elif challenge.within:
            challenge.within.keep_only(lambda who: who not in challenge.tried)
            self.phase = challenge.within
            return
        self.phase = Lull(last=challenge)

    def call_off(self) -> None:
        """Cards that await an answer go back to their hands. Exchanges already settled stand."""
        if isinstance(task := self.phase, Task):
            for seat in task.party:
                if play(seat) in self.table.zones:
                    self.table.move_all(play(seat), hand(seat))
                    self.table.clear(play(seat), discards_of(seat))
            if task.everyone:
                task.tried = []
        self.finish()

    def clear_result(self) -> None:
        super().clear_result()
        if isinstance(self.phase, Lull):
            self.phase.last = None

    def tidy(self) -> None:
        phase = self.phase
        if isinstance(phase, Struggle) and phase.blow and not self.can_act(phase.blow.attacker):
            self._withdraw_blow(phase)
        for seat in (*self.seats, DEALER):
            if play(seat) not in self.table.zones:
                self.refill(seat)
        for seat, sitter in self.seats.items():
            if sitter.fate is None and self.condition(seat) is Condition.DEAD:
                sitter.fate = Condition.DEAD.value
        if isinstance(phase, Task) and not (phase.allows_retries or self.yet_to_try(phase)):
            self.call_off()  # The last who had yet to try has been put out of action.
        if isinstance(self.phase, Struggle):
            self._move_on(self.phase)

    def _withdraw_blow(self, struggle: Struggle) -> None:
        if struggle.blow and play(seat := self.seat_of(struggle.blow.attacker)) in self.table.zones:
            self.table.move_all(play(seat), hand(seat))
            self.table.clear(play(seat), discards_of(seat))
        struggle.blow = None

    def line_up(self, struggle: Struggle) -> None:
        """Give everyone who can act their turn in a new round."""
        able = list(filter(self.can_act, struggle.taking_part))
        struggle.line_up(
            filter(self.seats.__contains__, able), filter(self.cast.__contains__, able)
        )

    def _move_on(self, struggle: Struggle) -> None:
        if struggle.blow and not self.can_be_attacked(struggle.blow.defender):
            self._withdraw_blow(struggle)
        sides = [
            side for side in (struggle.party, struggle.against) if any(map(self.can_act, side))
        ]
        if len(sides) < 2:
            self._end(struggle, sides[0] if sides else [])
            return
        struggle.keep_only(self.can_act)
        if not struggle.blow and not struggle.yet_to_act:
            struggle.round += 1
            self.line_up(struggle)
            self.tell(f"Round {struggle.round}.", rule="C16")
        self._strike_if_there_is_no_choice(struggle)

    def _strike_if_there_is_no_choice(self, struggle: Struggle) -> None:
        """Rated foes with only one character to attack do not wait for the GM."""
        foes = struggle.attackers
        if foes and all(f in self.cast and isinstance(self.cast[f].member, Rated) for f in foes):
            targets = list(filter(self.can_be_attacked, struggle.party))
            if len(targets) == 1:
                self.strike_by_rating(foes[0], targets[0])

    def _end(self, struggle: Struggle, winners: list[Who]) -> None:
        struggle.winners = winners
        victors = listed(map(self.name, winners))
        ending = f"The Struggle is won by {victors}." if winners else "Nobody is left standing."
        self.conclude(ending, "C16")
        self.finish()

    # The GM's word.

    def overrule(self, seat: SeatId, outcome: Outcome) -> None:
        """The challenge is taken up again, and ends again if it still should."""
        last = self.phase.last if isinstance(self.phase, Lull) else self.phase
        if last is None or (last.everyone if isinstance(last, Task) else not last.exchange):
            return  # Each stood alone, and any damage is the GM's to mend.
        self.phase = last
        if isinstance(self.phase, Task):
            self.phase.beaten_by = seat if outcome is Outcome.SUCCESS else None
            if self.phase.beaten_by:
                self.finish()
        elif isinstance(self.phase, Struggle):
            self.phase.winners = []
            self._overrule_exchange(seat, outcome)

    def _overrule_exchange(self, seat: SeatId, outcome: Outcome) -> None:
        exchange = self.struggle.exchange
        assert exchange and self.result
        defender, was = exchange.defender, self.condition(exchange.defender)
        lands = outcome is (Outcome.FAILURE if seat == defender else Outcome.SUCCESS)
        if lands and not exchange.damage:
            exchange.damage = self.wound(defender, 1)
            self.tell(f"{self.name(defender)} takes 1 damage.", "ruling")
        elif exchange.damage and not lands:
            self.heal(defender, exchange.damage)
            exchange.damage = 0
            if defender in self.seats:
                self.seats[defender].fate = None
            self.tell(f"{self.name(defender)} is unhurt after all.", "ruling")
        self.announce_news(defender, was)
        self.result = self.result.model_copy(update={"outcomes": self.outcomes(lands)})

    def outcomes(self, lands: bool) -> dict[SeatId, Outcome]:
        """How the last exchange went for the players in it."""
        exchange = self.struggle.exchange
        assert exchange
        won = {exchange.attacker: lands, exchange.defender: not lands}
        return {
            who: Outcome.SUCCESS if won[who] else Outcome.FAILURE
            for who in won
            if who in self.seats
        }
