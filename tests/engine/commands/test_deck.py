"""The Dealer handles the deck."""

import pytest

from engine import DEALER, Campaign, Refused, Suit
from engine.commands import Cut, GiveCard, Shuffle, TurnCards
from engine.games.fistful import Thing
from engine.games.fistful.commands import CallTask
from tests.engine.stacking import stack


@pytest.fixture(params=["fistful", "draw", "cards"])
def table(request):
    return Campaign.start(request.param, 2, seed=1)


def said(campaign, seat=None):
    return " ".join(entry.text for _, entry in campaign.journal.read(campaign.view(seat).viewer))


def test_turned_cards_lie_for_all_to_see_and_are_journaled(table):
    table.submit(TurnCards(count=3))
    view = table.view()
    assert len(view.faces("turned")) == 3
    assert view.deck.labels(view.faces("turned")) in said(table)


def test_cards_turned_in_secret_are_for_the_dealer_alone_even_once_discarded(table):
    table.submit(TurnCards(count=2, secret=True))
    cards = table.view().deck.labels(table.view(DEALER).faces("turned"))
    assert (table.view("p1").faces("turned"), table.view().count("turned")) == ((), 2)
    assert cards in said(table, DEALER) and cards not in said(table, "p1")
    table.submit(TurnCards(secret=True))
    assert not any(pile.shown for pile in table.view().piles.values())


@pytest.mark.parametrize(
    ("top", "headline"), [("KH AS", "The Dealer cuts highest"), ("9H 9S", "and the Dealer tie")]
)
def test_the_highest_cut_wins_and_equal_ranks_tie(top, headline):
    table = stack(Campaign.start("fistful", 2, seed=1), deck=top)
    table.submit(Cut(party=("p1", DEALER)))
    assert table.view().result.headline.endswith(headline)


def test_it_costs_nobody_health_in_cards():
    table = Campaign.start("cards", 2, seed=1)
    before, hand = table.view().health, set(table.view("p1").hand)
    for command in (TurnCards(count=5), Cut(party=("p1", "p2")), GiveCard(player="p1"), Shuffle()):
        table.submit(command)
    assert (table.view().health, len(set(table.view("p1").hand) - hand)) == (before, 1)


def test_a_fresh_card_is_followed_by_a_discard_where_the_deck_is_shared():
    table = Campaign.start("fistful", 2, seed=1)
    table.submit(GiveCard(player="p2"))
    assert (len(table.view("p2").hand), list(table.view().awaited)) == (8, ["p2"])


def test_the_deck_is_left_alone_during_a_challenge():
    table = Campaign.start("fistful", 2, seed=1)
    table.submit(CallTask(player="p1", suit=Suit.CLUBS, against=Thing(target=7)))
    with pytest.raises(Refused, match="Finish the challenge"):
        table.submit(Shuffle())
