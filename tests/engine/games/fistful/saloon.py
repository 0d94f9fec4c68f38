"""A game of A Fistful of Aces with short words for what tests do most."""

from engine import DEALER, Campaign, Suit, parse_cards
from engine.core.chips import BANK
from engine.core.zones import DECK, DISCARDS
from engine.games.fistful import Character
from engine.games.fistful import commands as do
from engine.games.fistful.characters import Extra, Named
from engine.games.fistful.phases import Adversary, Gang, offer_to
from engine.storage.settings import default_setting
from tests.engine.stacking import editing, stack

ADA, BO, CY = "p1", "p2", "p3"
NAMES = ["Ada", "Bo", "Cy", "Dell", "Esther", "Finn", "Greta", "Hank"]
SPECIALITIES = {
    Suit.CLUBS: ("shooting", "riding", "sneaking"),
    Suit.HEARTS: ("bluffing", "charm"),
    Suit.SPADES: ("brawling",),
}
SETTING = default_setting("fistful")


def card(text):
    (only,) = parse_cards(text)
    return only


def character(name):
    return Character(name=name, specialities=SPECIALITIES)


class Saloon(Campaign):
    @classmethod
    def of(cls, players=3, deck="standard", seed=1, **house_rules):
        sheets = [character(name) for name in NAMES[:players]]
        setting = SETTING.model_copy(update={"deck": deck})
        return cls.start("fistful", sheets, setting=setting, house_rules=house_rules, seed=seed)

    stack = stack

    # Arranging.

    def bring_in(self, member):
        self.submit(do.BringIn(member=member))
        return list(self.view().cast)[-1]

    def named(self, name="Boss", **details):
        return self.bring_in(Named(name=name, specialities=SPECIALITIES, **details))

    def boss(self, chips=3, henchmen=0):
        leader = self.named(chips=chips)
        others = tuple(self.named(f"Henchman {n + 1}") for n in range(henchmen))
        return Adversary(leader=leader, henchmen=others)

    def gang(self, count=3, **details):
        return Gang(extra=self.bring_in(Extra(name="Bandit", count=count, **details)))

    def set_chips(self, who, chips):
        with editing(self) as state:
            state.table.pay_all(who, BANK)
            state.table.pay(chips, BANK, who)

    def run_down_pile(self, to):
        with editing(self) as state:
            state.table.move_top(state.table.count(DECK) - to, DECK, DISCARDS)

    # Playing.

    def task(self, against, suit=Suit.HEARTS, player=ADA, **terms):
        return self.submit(do.CallTask(player=player, suit=suit, against=against, **terms))

    def showdown(self, against, suit=Suit.HEARTS, player=ADA, **terms):
        return self.submit(do.CallShowdown(player=player, suit=suit, against=against, **terms))

    def play(self, text=None, seat=ADA, pick=0):
        chosen = card(text) if text else self.hand(seat)[0]
        return self.submit(do.Play(seat=seat, card=chosen, pick=pick))

    def duel(self, against, own, theirs, **terms):
        self.stack(p1=own, dealer=theirs).task(against, **terms)
        self.play(own)
        self.play(theirs, DEALER)

    def lay(self, stake=1, seat=ADA):
        """Lay the first five cards of the hand."""
        return self.submit(do.Lay(seat=seat, cards=self.hand(seat)[:5], stake=stake))

    def keep(self, seat=ADA):
        self.submit(do.Keep(seat=seat, card=self.offered(seat)[0]))

    # Looking.

    def hand(self, seat=ADA):
        return self.view(seat).hand

    def offered(self, seat=ADA):
        return self.view(seat).faces(offer_to(seat))

    def chips(self, who=ADA):
        return self.view().chips(who)

    def outcome(self, seat=ADA):
        return self.view().result.outcomes[seat]

    def left(self, who):
        return self.view().cast[who].left

    def told(self):
        """Every line of the public journal."""
        return [line for _, entry in self.journal.read() for line in (entry.text, *entry.details)]
