import pytest

from engine import DEALER, Refused, parse_cards
from engine.commands import CallOff
from engine.core.chips import POT, Chip
from engine.core.zones import DISCARDS, play
from engine.games.fistful import Rival
from engine.games.fistful import commands as do
from tests.engine.games.fistful.saloon import ADA, BO, CY, Saloon

# In Hearts none of these fits, and the Dealer's best five are a pair of tens.
WINS, LOSES, TIES = "KS KH 2C 4D 7C", "3S 3H 2C 4D 7C", "10C 10D QC 9C 8C"
DEALERS = "10S 10H QS 9S 8D 2D 3D"


def lay(game, cards, stake=1, against=None):
    against = against or game.boss()
    game.stack(p1=cards, dealer=DEALERS).showdown(against)
    game.lay(stake)
    return against


def show(game, seat=ADA):
    game.submit(do.Show(seat=seat))
    return game.outcome(seat if seat != DEALER else ADA)


def test_f21_a_player_needs_five_held_cards_and_a_pair(game):
    game.stack(p1="2S 4H 6C 9D KS", p2="AS AH").showdown(game.boss())
    with pytest.raises(Refused, match="at least a pair"):
        game.lay()
    assert "five cards" in game.refusal(do.Lay(seat=ADA, cards=game.hand()[:4]))
    assert "own hand" in game.refusal(do.Lay(seat=ADA, cards=game.hand(BO)[:5]))


def test_f21_the_dealer_answers_with_the_best_five_even_a_high_card(game):
    game.stack(p1=LOSES, dealer="2S 4H 6C 9D JS QH AD").showdown(game.boss())
    game.lay()
    assert game.view(DEALER).faces(play(DEALER)) == parse_cards("AD QH JS 9D 6C")
    assert show(game) == "success"


def test_f21_there_is_no_showdown_between_players(game):
    with pytest.raises(Refused, match="against the Dealer"):
        game.showdown(Rival(player=BO))


def test_f23_the_dealers_hand_can_fit_too(game):
    game.stack(p1=WINS, dealer="3H 3D 5S 8C 9C JD QS").showdown(game.boss())
    game.lay()
    assert show(game) == "failure"
    assert "A pair, against a pair in the colour, lifted to two pair." in game.told()


def test_f24_a_full_tie_returns_the_stakes_and_the_scene_goes_on(game):
    boss = lay(game, TIES, stake=2)
    assert show(game) == "stand-off"
    assert (game.chips(), game.chips(POT), game.left(boss.leader)) == (5, 0, 1)
    assert list(game.view().awaited) == [BO, CY]


def test_f25_the_bank_matches_each_chip_while_the_cards_lie_face_down(game):
    boss = lay(game, WINS)
    assert game.chips(POT) == 2
    game.submit(do.Raise(seat=ADA))
    assert (game.chips(), game.chips(POT), game.chips(boss.leader)) == (3, 4, 3)
    assert game.view(DEALER).cards(play(ADA)) == game.view(ADA).cards(play(DEALER)) == (None,) * 5


def test_f25_nobody_stakes_chips_that_they_lack(game):
    game.set_chips(ADA, 1)
    with pytest.raises(Refused, match="You have 1 chip"):
        lay(game, WINS, stake=2)
    game.lay()
    assert game.refusal(do.Raise(seat=ADA)) == "You have no more chips."


def test_f25_a_fold_loses_the_stake_and_the_cards_go_unseen():
    game = Saloon.of(1)
    lay(game, WINS, stake=2)
    game.submit(do.Fold(seat=ADA))
    view = game.view()
    assert (game.chips(), game.chips(POT), view.count(DISCARDS)) == (3, 0, 10)
    assert not view.picture
    assert not view.piles[DISCARDS].shown


@pytest.mark.parametrize(
    ("cards", "stake", "move", "chips"),
    [(WINS, 3, do.Show, 9), (LOSES, 4, do.DealerFolds, 6), (LOSES, 4, do.Show, 1)],
)
def test_f26_f27_the_worked_example_of_five_chips_against_three(game, cards, stake, move, chips):
    lay(game, cards, stake)
    game.submit(move(seat=ADA))
    assert (game.chips(), game.chips(POT)) == (chips, 0)


def test_f26_raising_stops_once_the_dealer_is_outbid(game):
    with pytest.raises(Refused, match="4 chips already outbid"):
        lay(game, WINS, stake=5)
    game.lay(3)
    assert game.refusal(do.DealerFolds(seat=ADA))
    game.submit(do.Raise(seat=ADA))
    assert game.chips(POT) == 7
    assert "outbid" in game.refusal(do.Raise(seat=ADA))


def test_f26_an_adversary_with_no_chips_still_matches_the_first(game):
    boss = game.boss()
    game.set_chips(boss.leader, 0)
    lay(game, WINS, against=boss)
    assert (game.chips(POT), game.view().phase.stage) == (2, "betting")


@pytest.mark.parametrize(
    ("switch", "chooser", "other"), [("player", ADA, DEALER), ("dealer", DEALER, ADA)]
)
def test_f26_the_switch_says_who_chooses_for_an_outbid_dealer(switch, chooser, other):
    game = Saloon.of(outbid_choice=switch)
    lay(game, LOSES, stake=4)
    for move in (do.Show, do.DealerFolds):
        assert game.refusal(move(seat=other)) == "That is not your decision."
        assert game.refusal(move(seat=chooser)) is None
    assert show(game, chooser) == "failure"


def test_f27_the_dealers_winnings_go_to_the_bank(game):
    boss = lay(game, LOSES, stake=2)
    show(game)
    assert (game.chips(), game.chips(boss.leader), game.chips(DEALER)) == (3, 3, 0)


def test_f20_winning_defeats_the_henchmen_too_and_each_earns_a_chip(game):
    boss = game.boss(henchmen=1)
    game.stack(p1="AS AH AC AD", dealer=DEALERS, deck="5C 6C").showdown(boss)
    game.keep(DEALER)
    game.lay()
    show(game)
    assert (game.chips(), game.left(boss.leader), game.left(*boss.henchmen)) == (8, 0, 0)
    assert game.told()[-1].endswith("Henchman 1 is defeated, which earns Ada a chip.")


@pytest.mark.parametrize("ending", [do.Show, do.Fold])
def test_f28_another_player_may_try_against_the_same_hand_with_a_fresh_limit(game, ending):
    game.stack(p2="AS AH AC")
    lay(game, LOSES, stake=3)
    dealers = game.view(DEALER).faces(play(DEALER))
    game.submit(ending(seat=ADA))
    assert game.refusal(do.StepUp(seat=ADA))
    game.submit(do.StepUp(seat=BO))
    game.lay(3, BO)
    assert (game.chips(POT), len(game.hand(ADA))) == (6, 2)
    assert show(game, BO) == "success"
    assert game.view().picture[play(DEALER)] == dealers
    assert [len(game.hand(seat)) for seat in (ADA, BO, DEALER)] == [7] * 3
    assert (game.chips(ADA), game.chips(BO)) == (2, 9)


def test_f28_the_showdown_ends_when_nobody_with_a_chip_will_try(game):
    game.set_chips(CY, 0)
    lay(game, LOSES)
    show(game)
    game.submit(do.StandAside(seat=BO))
    assert not game.view().in_challenge


def test_f28_a_shown_dealers_hand_is_replaced_even_if_the_rest_is_called_off(game):
    lay(game, LOSES)
    show(game)
    shown = game.view().faces(play(DEALER))
    game.submit(CallOff())
    assert not set(shown) & set(game.hand(DEALER))


@pytest.mark.parametrize(("stake", "ending"), [(2, do.Show), (3, do.Show), (3, do.DealerFolds)])
def test_f30_extras_stake_virtual_chips_that_never_become_real(game, stake, ending):
    gang = lay(game, WINS, stake, game.gang(2))
    assert (game.chips(POT), game.view().chips(POT, Chip.VIRTUAL)) == (stake, 2)
    game.submit(ending(seat=ADA))
    assert (game.chips(), game.left(gang.extra), game.view().purses[Chip.VIRTUAL]) == (5, 0, {})


def test_f30_losing_to_extras_costs_real_chips(game):
    lay(game, LOSES, 2, game.gang(2))
    show(game)
    assert (game.chips(), game.view().result.headline) == (3, "The Bandit gang wins the hand")
