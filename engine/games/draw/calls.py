"""The Dealer calls challenges and sets their terms (D4, D6, D12, D16)."""

from collections.abc import Iterator
from typing import Annotated, Self

from pydantic import Field

from engine.commands.calls import Call
from engine.commands.rulings import announce
from engine.core.audience import SeatId
from engine.core.cards import Suit
from engine.core.command import (
    DealerCommand,
    Refused,
    require,
    require_lull,
    require_party,
    require_player,
    require_ready,
)
from engine.core.journal import Facts
from engine.core.model import Name
from engine.games.draw.characters import TOP_RANK
from engine.games.draw.phases import DIFFICULTIES, Called, Challenge, Dealt, Difficulty, blind
from engine.games.draw.state import DrawState
from engine.games.draw.verdicts import hopeless
from engine.games.draw.view import DrawView
from engine.text.prose import counted, listed


class CallChallenge(Call):
    """While a weakness challenge is owed, this is it."""

    party: tuple[SeatId, ...]
    skill: Name
    difficulty: Difficulty = 2
    suit: Suit

    @classmethod
    def owed(cls, view: DrawView) -> Self | None:
        """The weakness challenge that must come next, ready filled in."""
        if not view.owed:
            return None
        player = view.owed[0]
        sheet = view.seats[player].sheet
        # Their least practised skill that gives them a hand to play.
        skill = min(view.skills, key=lambda name: sheet.rank(name) or TOP_RANK + 1)
        description = f"a weakness for {view.suits[sheet.weakness]} comes calling"
        return cls(party=(player,), skill=skill, suit=sheet.weakness, description=description)

    @classmethod
    def options(cls, view: DrawView, seat: SeatId) -> Iterator[Self]:
        if owed := cls.owed(view):
            yield owed.model_copy(update={"seat": seat})
        players, suits = view.playing, list(Suit)
        for turn, difficulty in enumerate(DIFFICULTIES if players else (), view.challenges_called):
            player = players[turn % len(players)]
            skill = max(view.skills, key=view.seats[player].sheet.rank)
            yield cls(
                seat=seat,
                party=(player,) if turn % 3 else tuple(players),
                skill=skill,
                difficulty=difficulty,
                suit=suits[turn % len(suits)],
            )

    def check(self, view: DrawView) -> None:
        require_ready(view)
        require_party(view, self.party)
        require(self.skill in view.skills, f"This campaign has no skill called {self.skill}.")
        if view.owed and set(view.owed).isdisjoint(self.party):
            debtors = listed((view.names[seat] for seat in dict.fromkeys(view.owed)), "or")
            raise Refused(f"A weakness challenge for {debtors} must come next.")

    def perform(self, state: DrawState) -> None:
        debtor = next((seat for seat in state.owed if seat in self.party), None)
        terms = f"{self.skill}, {DIFFICULTIES[self.difficulty].lower()} {self.difficulty}"
        suit = state.deck.meaning(self.suit, state.suits)
        facts = Facts(sort="a challenge", tests=self.skill)
        self.announce(state, self.party, "D4", f"{terms}, {suit}", facts)
        challenge = Challenge(
            party=list(self.party),
            skill=self.skill,
            called_at=self.difficulty,
            suit=self.suit,
            description=self.description,
            weakness_of=debtor,
        )
        state.phase = Called(challenge=challenge)
        if debtor:
            state.owed.remove(debtor)
            state.tell(f"This is the price of {state.name(debtor)}’s black chip.", rule="D16")
        unskilled = [state.name(seat) for seat in self.party if not state.allowance(seat)]
        if warning := hopeless(unskilled, self.skill, state.house_rules):
            state.tell(warning, rule="D6")


class Deal(DealerCommand):
    """Nobody else wants to spend a chip, and there is no need to ask each of them."""

    @classmethod
    def options(cls, view: DrawView, seat: SeatId) -> Iterator[Self]:
        yield cls(seat=seat)

    def check(self, view: DrawView) -> None:
        require(view.in_challenge, "Call a challenge first.")
        require(isinstance(view.phase, Called), "The cards are already dealt.")

    def perform(self, state: DrawState) -> None:
        state.deal()


class AllowLongShot(DealerCommand):
    """One blind card for each who has no rank, just this once, whatever the house rule (D6)."""

    @classmethod
    def options(cls, view: DrawView, seat: SeatId) -> Iterator[Self]:
        yield cls(seat=seat)

    def check(self, view: DrawView) -> None:
        require(isinstance(view.phase, Dealt), "The cards have yet to be dealt.")
        require(view.without_a_shot, "Nobody in this challenge is without a card to play.")
        require(len(view.without_a_shot) <= view.spare_cards, "Too few cards are left.")

    def perform(self, state: DrawState) -> None:
        announce(state, "allows the long shot")
        for seat in state.unplayed:
            if not (state.allowance(seat) or state.table.count(blind(seat))):
                state.deal_blind_card(seat)


class Modify(DealerCommand):
    """A bonus or penalty on how many cards a player may play, replacing any given before."""

    player: SeatId
    modifier: Annotated[int, Field(ge=-TOP_RANK, le=TOP_RANK)]

    @classmethod
    def options(cls, view: DrawView, seat: SeatId) -> Iterator[Self]:
        for player in view.challenge.party if view.in_challenge else ():
            yield from (cls(seat=seat, player=player, modifier=n) for n in (-1, 1))

    def check(self, view: DrawView) -> None:
        challenge = view.challenge
        require(self.player in challenge.party, "They are not in this challenge.")
        require(not view.has_played(self.player), "Those cards are already played.")
        require(challenge.modifiers.get(self.player, 0) != self.modifier, "That is already so.")

    def perform(self, state: DrawState) -> None:
        state.challenge.modifiers[self.player] = self.modifier
        cards = counted(state.allowance(self.player), "card")
        announce(state, f"sets {state.name(self.player)}’s rank at {self.modifier:+d}: {cards}")


class Waive(DealerCommand):
    """The Dealer lets a player off one weakness challenge."""

    player: SeatId

    @classmethod
    def options(cls, view: DrawView, seat: SeatId) -> Iterator[Self]:
        return (cls(seat=seat, player=player) for player in dict.fromkeys(view.debts))

    def check(self, view: DrawView) -> None:
        require_player(view, self.player)
        require_lull(view)
        require(self.player in view.debts, f"{view.names[self.player]} owes no challenge.")

    def perform(self, state: DrawState) -> None:
        state.owed.remove(self.player)
        announce(state, f"lets {state.name(self.player)} off a weakness challenge", "amendment")
