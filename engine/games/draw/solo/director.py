"""How the automated Dealer runs Draw!. It has no cards to choose, so its level is difficulty."""

from collections.abc import Iterator

from engine.commands.tale import Recount
from engine.content.scenes import Approach
from engine.core.audience import DEALER, SeatId
from engine.core.chips import Chip
from engine.core.command import Command
from engine.core.levels import Level
from engine.core.results import Outcome
from engine.games.draw import commands as do
from engine.games.draw.adventures import DrawAdventure, ReadyChallenge
from engine.games.draw.characters import Temptation
from engine.games.draw.phases import DIFFICULTIES, Lull
from engine.games.draw.view import DrawView
from engine.kit.director import Director

_HARDER_BY = {Level.GREENHORN: -1, Level.REGULAR: 0, Level.CARDSHARP: 2}
_A_WEAKNESS_CHALLENGE = 3


class DrawDirector(Director):
    house_rules = {"long_shot": "on"}
    coin = Chip.GOLD.noun
    formalities = (do.TellComplication, do.Waive)
    view: DrawView
    adventure: DrawAdventure

    def tests(self, ready: ReadyChallenge) -> str:
        return ready.skill

    def pitched(self, ready: ReadyChallenge) -> ReadyChallenge:
        """A skill in which the party ranks higher stands in, and makes it harder."""
        ready = ready.spelt_as(self.view.skills)
        skill = max((ready.skill, *ready.otherwise), key=self._best_rank)
        difficulty = self._difficulty(ready.difficulty + (skill != ready.skill))
        everyone = ready.everyone and len(self.view.seats) > 1
        terms = {"skill": skill, "difficulty": difficulty, "everyone": everyone}
        if owed := do.CallChallenge.owed(self.view):
            terms["suit"] = owed.suit
        return ready.model_copy(update=terms)

    def can_attempt(self, ready: ReadyChallenge, seat: SeatId) -> bool:
        """In a scene that takes several goes, the next go is the weakness challenge (D16)."""
        return not self.view.owed or ready.everyone or seat == self.view.owed[0]

    def _best_rank(self, skill: str) -> int:
        return max((self.view.seats[seat].sheet.rank(skill) for seat in self.standing), default=0)

    def _difficulty(self, written: int) -> int:
        # A large party has an expert for everything.
        difficulty = written + _HARDER_BY[self.tale.level] + len(self.standing) // 4
        difficulty += self.lateness
        return max(min(DIFFICULTIES), min(difficulty, max(DIFFICULTIES)))

    def edge(self, ready: ReadyChallenge, seat: SeatId) -> str:
        rank = self.view.seats[seat].sheet.rank(ready.skill)
        return f"rank {rank}" if rank else ""

    def danger(self, approach: Approach[ReadyChallenge]) -> str:
        skill = self.pitched(approach.challenge).skill
        return "" if self._best_rank(skill) else "No rank: a long shot."

    def outcome(self, approach: Approach[ReadyChallenge]) -> Outcome:
        return self.view.result.for_the_party if self.view.result else Outcome.FAILURE

    def rest(self, seat: SeatId) -> Iterator[Command]:
        """A weakness challenge belongs to the tale in which the chip was spent."""
        return (do.Waive(player=debtor) for debtor in self.view.owed if debtor == seat)

    def was_bought(self) -> bool:
        last = self.view.phase.last if isinstance(self.view.phase, Lull) else None
        return bool(last and (last.lowered_by or last.drew))

    def interjection(self, ready: ReadyChallenge | None) -> Command | None:
        if untold := self.view.untold:
            text = self._temptations(untold[0])[0].complication
            return do.TellComplication(seat=DEALER, player=untold[0], text=text)
        return None

    def postscript(self) -> str:
        spoils = self.view.phase.spoils if isinstance(self.view.phase, Lull) else {}
        told = (seat for seat, theirs in spoils.items() if theirs.tale_told)
        hero = next((seat for seat in told if seat not in self.tale.bots), None)
        return self._temptations(hero)[-1].complication if hero else ""

    def aside(self) -> Command | None:
        view, tale = self.view, self.tale
        last = view.phase.last if isinstance(view.phase, Lull) else None
        debtor = last.weakness_of if last else None
        # One weakness challenge never leads to another, or they could be milked for gold.
        if debtor and debtor in view.owed:
            return do.Waive(player=debtor)
        if last and debtor and view.result and view.challenges_called > tale.accounted:
            # By its words, since it may have brought a complication of its own.
            theirs = self._temptations(debtor)
            temptation = next((t for t in theirs if t.follow_up == last.description), theirs[-1])
            failed = view.result.outcomes[debtor] is not Outcome.SUCCESS
            text = temptation.failure if failed else temptation.success
            return Recount(text=text, place=tale.place, setback=failed)
        if owed := do.CallChallenge.owed(view):
            terms = {
                "description": self._temptations(owed.party[0])[-1].follow_up,
                "difficulty": self._difficulty(_A_WEAKNESS_CHALLENGE),
            }
            return owed.model_copy(update=terms)
        return None

    def _temptations(self, seat: SeatId) -> tuple[Temptation, ...]:
        """Those of their Weakness, from the next to be told round to the one told last."""
        weakness = self.view.seats[seat].sheet.weakness
        if written := self.adventure.temptations.get(weakness):
            turn = self.tale.next_temptation(seat) % len(written)
            return (*written[turn:], *written[:turn])
        meaning = self.view.suits[weakness]
        plain = Temptation(
            complication=f"Someone has noticed your weakness for {meaning}.",
            follow_up=f"a weakness for {meaning} comes calling",
        )
        return (plain,)
