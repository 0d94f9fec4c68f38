"""``python -m tests.samples`` plays the sample campaigns afresh and writes them to ``saves/``."""

import tempfile
from pathlib import Path

from engine import DEALER, Campaign, Suit, parse_cards, save
from engine.commands import Narrate, SetScene
from engine.core.history import History
from engine.games.cards_rpg import commands as cards
from engine.games.draw import commands as draw
from engine.games.fistful import commands as fistful
from engine.games.fistful.phases import Adversary, Gang, Person, Thing
from engine.resources import SAMPLES
from tests.engine.stacking import stack


def card(text):
    return parse_cards(text)[0]


def play(campaign, *commands):
    for command in commands:
        campaign.submit(command)


def bring_in(campaign, command, ready_made, **changes):
    member = next(member for member in campaign.setting.cast if member.name == ready_made)
    campaign.submit(command(member=member.model_copy(update=changes)))
    return list(campaign.view().cast)[-1]


def the_silver_dollar():
    campaign = Campaign.start("fistful", 3, name="The Payroll at Mercy Wells", seed=1871)
    stack(campaign, p1="9H 9D 10C 4S 9C JD 2H", p2="AS 3D", p3="4D", deck="6S")
    play(
        campaign,
        SetScene(
            title="The Silver Dollar, midnight",
            text="The miners of Mercy Wells have not been paid since spring. Tonight a man who"
            " has never lifted a pick is buying drinks for the house.",
        ),
    )
    barman = bring_in(campaign, fistful.BringIn, "Bartender")
    play(
        campaign,
        fistful.CallTask(
            player="p1",
            suit=Suit.HEARTS,
            against=Person(extra=barman),
            description="find out whose money it is",
            specialities={"p1": "charm"},
        ),
        fistful.Play(seat="p1", card=card("JD")),
        Narrate(
            seat="p1",
            text="I ask after his mother. By the third question he has drawn me a map.",
        ),
        fistful.SendOff(member=barman),
        SetScene(
            title="The water stop, before dawn",
            text="The payroll rides in the last car of the 4:10, with four men sitting on it.",
        ),
        fistful.CallTask(
            player="p3",
            suit=Suit.CLUBS,
            against=Thing(target=9),
            description="leap onto the train",
            injures=True,
        ),
        fistful.Insure(seat="p3"),
        fistful.Play(seat="p3", card=card("4D")),
        Narrate(seat="p3", text="I miss the train entirely. The mail hook does not miss me."),
    )
    bandits = bring_in(campaign, fistful.BringIn, "Bandit", count=4)
    play(
        campaign,
        fistful.CallTask(
            player="p2",
            suit=Suit.SPADES,
            against=Gang(extra=bandits),
            description="clear the baggage car",
            specialities={"p2": "brawling"},
        ),
        fistful.Play(seat="p2", card=card("AS"), pick=1),
        Narrate(seat="p2", text="I threw him so far that he arrived before the train.", boast=True),
        SetScene(
            title="The private car",
            text="Red velvet, a strongbox, and Black Bart dealing patience on its lid. He does not"
            " look up. “One hand,” he says, “and the winner keeps the box.”",
        ),
    )
    bring_in(campaign, fistful.BringIn, "Gang boss", name="Black Bart", chips=3)
    return campaign


def a_showdown_with_bart():
    """The sample played on to its showdown, for pictures of the table."""
    campaign = the_silver_dollar()
    bart = list(campaign.view().cast)[-1]
    call = fistful.CallShowdown(
        player="p1",
        suit=Suit.HEARTS,
        against=Adversary(leader=bart),
        description="one hand for the strongbox",
        specialities={"p1": "bluffing"},
    )
    play(campaign, call)
    return campaign


def pier_nine():
    campaign = Campaign.start("draw", 3, name="The Pier Nine Job", seed=9)
    stack(campaign, p2="9S KC", p3="QD 8H", deck="9C 9D 4S JS 2D")
    play(
        campaign,
        SetScene(
            title="The harbour office, after hours",
            text="A container that is on no manifest lands tonight. Somebody here typed it out.",
        ),
        draw.CallChallenge(
            party=("p2",),
            skill="Computer",
            difficulty=2,
            suit=Suit.DIAMONDS,
            description="restore the deleted manifest",
        ),
        draw.Play(seat="p2", cards=parse_cards("9S KC")),
        Narrate(seat="p2", text="They emptied the bin but not the printer queue. Pier Nine."),
        SetScene(title="The gatehouse", text="One guard, one flask, and a long night ahead."),
    )
    stack(campaign, p3="QD 8H", deck="QS 8C 3H 5S 2C")
    play(
        campaign,
        draw.CallChallenge(
            party=("p3",),
            skill="Charisma",
            difficulty=2,
            suit=Suit.SPADES,
            description="talk the van through the gate",
        ),
        draw.Play(seat="p3", cards=parse_cards("QD 8H")),
        draw.TellComplication(
            seat="p3",
            player="p3",
            text="It took a bribe, and the bribe was the money I owe my landlord.",
        ),
        SetScene(
            title="Pier Nine, ten minutes before the handover",
            text="Two cars wait with their lights off. The crane has started to move.",
        ),
    )
    return campaign


def the_tomb_of_domb():
    campaign = Campaign.start("cards", 1, name="Bob and the Tomb of Domb", seed=2013)
    stack(campaign, {"deck/p1": "9C 7C"}, p1="3C 4C 5C 6C 8C 10H QD")
    hike = cards.CallTask(
        party=("p1",),
        suit=Suit.HEARTS,
        target=6,
        hint="Wet, but not deep",
        description="cross the marsh by night",
    )
    riddle = cards.CallTask(
        party=("p1",),
        suit=Suit.DIAMONDS,
        target=5,
        hint="The letters are large",
        description="read the warning",
    )
    play(
        campaign,
        SetScene(title="The marsh road", text="Nobody has come this way in years, and lived."),
        hike,
        cards.Attempt(seat="p1", cards=parse_cards("10H")),
        Narrate(seat="p1", text="I lose one boot. I have another."),
        SetScene(title="The leaning stone"),
        riddle,
        cards.Attempt(seat="p1", cards=parse_cards("QD")),
        Narrate(seat=DEALER, text="It says: THE ORB SEES ALL. Underneath, in chalk: not the left."),
        SetScene(
            title="At the gate of the Tomb of Domb",
            text="The gate is oak, and rotten. Beyond it, something round drifts to and fro.",
        ),
        cards.CallTask(
            party=("p1",),
            suit=Suit.CLUBS,
            target=4,
            hint="It would not take much",
            description="break down the rotten gate",
        ),
    )
    return campaign


MAKERS = {"fistful": the_silver_dollar, "draw": pier_nine, "cards": the_tomb_of_domb}

if __name__ == "__main__":
    SAMPLES.mkdir(exist_ok=True)
    for game, make in MAKERS.items():
        with tempfile.TemporaryDirectory() as folder:  # Saving in place would keep a backup.
            campaign = make()
            campaign.history = History()
            save(campaign, draft := Path(folder) / "sample.json")
            (SAMPLES / f"{game}.json").write_bytes(draft.read_bytes())
