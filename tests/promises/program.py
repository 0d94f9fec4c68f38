"""A program that uses only what the first release promised. It is never changed."""

from random import Random

from engine import DEALER, Campaign, Card, Refused, StorageError, Suit, load, parse_cards, save
from engine.commands import Join, Narrate, SetScene
from engine.games import cards_rpg, draw, fistful
from engine.games.cards_rpg import commands as cards_commands
from engine.games.draw import commands as draw_commands
from engine.games.fistful import commands as fistful_commands

CALLS = {
    "fistful": fistful_commands.CallTask(
        player="p1", suit=Suit.CLUBS, against={"kind": "thing", "target": 9}, description="climb"
    ),
    "draw": draw_commands.CallChallenge(party=("p1",), skill="Computer", suit="diamonds"),
    "cards": cards_commands.CallTask(party=["p1"], suit=Suit.HEARTS, target=6, hint="Wet"),
}


def score():
    king = Card("K", Suit.HEARTS)
    print(king, king in parse_cards("KH JK"), fistful.task_total(king, Suit.HEARTS, True))
    print(cards_rpg.card_value(parse_cards("10H"), 6))
    for game in (fistful, draw):
        pair, flush = map(game.best_hand, map(parse_cards, ("9S 9D 2C 4H 7S", "2H 5H 7H 9H JH")))
        print(pair.kind.name, flush.kind.name, pair < flush, len(flush.cards))


def play(game, folder):
    random = Random(1)
    campaign = Campaign.start(game, players=2, seed=1)
    campaign.submit(Join(sheet=campaign.view().newcomer("Zed")))
    campaign.submit(SetScene(title="The wall"), Narrate(seat=DEALER, text="It is high."))
    print(game, list(campaign.view().seats), *campaign.view("p1").hand, campaign.view().hand)

    campaign.submit(CALLS[game])
    try:
        campaign.submit(SetScene(title="Too soon"))
    except Refused:
        print("refused")
    results = []
    while not results:
        seat = next(iter(campaign.view().awaited))
        view = campaign.view(seat)
        assert any(offer.required for offer in campaign.offers(seat))
        assert campaign.refusal(campaign.rules.bot(view, random)) is None
        assert campaign.refusal(campaign.rules.advise(view, random, 0.01).best) is None

        assert campaign.refusal(campaign.rules.tactics(view, "regular", random)) is None
        command = next(offer for offer in campaign.offers(seat) if offer.required).commands[-1]
        results = [event.result for event in campaign.submit(command) if hasattr(event, "result")]
    print(results[0].headline, results[0].outcomes["p1"], campaign.history.done[-1].seat)

    campaign.undo(say_so=True)
    campaign.redo()
    campaign.correct(campaign.note("A slip.", secret=True), "A note.")
    save(campaign, folder / f"{game}.json")
    again = load(folder / f"{game}.json")
    print(again.view().result == results[0], again.view("p1").hand == campaign.view("p1").hand)
    print([entry.kind for _, entry in again.journal.read() if entry.kind != "play"])


def main(folder):
    score()
    for game in CALLS:
        play(game, folder)
    try:
        load(folder / "missing.json")
    except StorageError:
        print("missing")
