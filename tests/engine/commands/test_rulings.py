import pytest

from engine import DEALER
from engine.commands import AdjustChips, CallOff, ChangeHouseRule, EditSheet, Overrule, Redeal
from engine.core.chips import POT
from engine.games.fistful import commands as do
from engine.games.fistful.phases import Thing
from tests.engine.games.fistful.saloon import ADA, BO, character


@pytest.mark.parametrize(
    ("ruling", "words"),
    [
        (AdjustChips(player=ADA, change=2), "gives Ada 2 chips."),
        (AdjustChips(player=ADA, change=-1), "takes 1 chip from Ada."),
        (Redeal(), "gathers the cards and deals again."),
        (EditSheet(player=BO, sheet=character("Bob")), "amends the sheet of Bo, who is now Bob."),
        (ChangeHouseRule(switch="trumps", position="rule"), "changes a house rule. Trumps:"),
        (Overrule(player=ADA, outcome="success"), "overrules the cards: a success for Ada."),
    ],
)
def test_a_ruling_is_the_dealers_alone_and_goes_in_the_journal(game, ruling, words):
    game.task(Thing(target=30))
    game.play()
    assert "Only the Dealer" in game.refusal(ruling.model_copy(update={"seat": ADA}))
    before = game.snapshot
    game.submit(ruling)
    *_, (_, entry) = game.journal.read()
    assert game.snapshot != before
    assert entry.kind == "ruling"
    assert entry.text.startswith(f"The Dealer {words}")


@pytest.mark.parametrize(
    ("ruling", "reason"),
    [
        (AdjustChips(player=ADA, change=-6), "Ada has 5 chips."),
        (ChangeHouseRule(switch="trumps", position="none"), "Trumps cannot be “none”."),
        (ChangeHouseRule(switch="aces", position=1), "This game has no house rule called “aces”."),
        (Overrule(player=ADA, outcome="success"), "Ada has no result on the table."),
        (CallOff(), "No challenge is under way."),
    ],
)
def test_a_ruling_that_makes_no_sense_is_refused_with_its_cause(game, ruling, reason):
    assert game.refusal(ruling) == reason


@pytest.mark.parametrize("chips", [0, 3])
def test_overruling_mends_an_injury_and_can_inflict_it_again(game, chips):
    def standing():
        return game.chips(), game.view().seats[ADA].fate

    game.set_chips(ADA, chips)
    game.task(Thing(target=30), injures=True)
    game.play()
    hurt = standing()
    game.submit(Overrule(player=ADA, outcome="success"))
    assert standing() == (chips, None) != hurt
    game.submit(Overrule(player=ADA, outcome="failure"))
    assert standing() == hurt


@pytest.mark.parametrize("is_showdown", [False, True])
def test_calling_off_returns_cards_and_chips(game, is_showdown):
    boss = game.boss()
    game.stack(p1="3H 3D")
    held = [set(game.hand(seat)) for seat in (ADA, DEALER)]
    if is_showdown:
        game.showdown(boss)
        game.lay(stake=2)
    else:
        game.task(boss)
        game.submit(do.Insure(seat=ADA))
        game.play()
    game.submit(CallOff())
    assert [set(game.hand(seat)) for seat in (ADA, DEALER)] == held
    assert (game.chips(), game.chips(POT)) == (5, 0)
    assert game.told()[-1] == "The Dealer calls off the challenge."
