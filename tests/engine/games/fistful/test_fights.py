"""Running fights (F36), and poker hands that a player declares (F21)."""

from random import Random

import pytest

from engine import DEALER, Level, Refused, Suit
from engine.commands import CallOff, LeaveFoesToTable, TurnCards
from engine.games.fistful import Person, Thing
from engine.games.fistful import commands as do
from engine.solo.director import next_command
from tests.engine.games.fistful.saloon import ADA, BO, CY, card

PARTY = ADA, BO, CY
FLUSH = "2S 5S 7S 9S JS"


def fight(game, *foes, party=PARTY, **terms):
    game.submit(do.CallFight(party=party, foes=foes, suit=Suit.SPADES, **terms))


def strike(game, seat, foe, own, gang=""):
    game.stack(**{seat: own}, **({"deck": gang} if gang else {}))
    game.submit(do.TakeTurn(seat=seat, foe=foe, card=card(own)))


def awaited(game):
    return list(game.view().awaited)


def test_f36_it_is_called_once_and_goes_round_in_any_order(game):
    fight(game, gang := game.gang(3).extra)
    strike(game, CY, gang, "AS", "2D 3D 4D")
    assert (game.left(gang), awaited(game)) == (2, [ADA, BO])
    with pytest.raises(Refused, match="not your turn"):
        game.submit(do.SkipTurn(seat=CY))
    strike(game, ADA, gang, "2H", "KD QD")
    game.submit(do.SkipTurn(seat=BO))
    assert (game.view().fight.round, awaited(game), game.chips(ADA)) == (2, [*PARTY], 4)


def test_f36_it_ends_when_one_side_is_out(game):
    fight(game, gang := game.gang(1).extra)
    strike(game, BO, gang, "AS", "2D")
    assert (game.view().fight, awaited(game)) == (None, [])
    assert game.view().result.reasons[-1] == "The fight is won by Ada, Bo and Cy."
    game.set_chips(ADA, 0)
    fight(game, gang := game.gang(2).extra, party=(ADA,))
    strike(game, ADA, gang, "2H", "KD QD")
    assert game.view().result.reasons[-1] == "The fight is won by the Bandit gang."


def test_f36_after_who_goes_first_they_keep_that_order(game):
    gang = game.gang(3).extra
    game.stack(p2="2D", p3="AC").submit(do.CallInitiative(party=PARTY))
    game.submit(do.Decline(seat=ADA))
    game.play("2D", BO)
    game.play("AC", CY)
    fight(game, gang)
    order = []
    for _ in range(4):
        order += awaited(game)
        game.submit(do.SkipTurn(seat=order[-1]))
    assert order == [CY, BO, ADA, CY]


def test_f36_a_player_chooses_their_foe_and_may_switch_suit_until_a_card_is_laid(game):
    gang, boss = game.gang(2).extra, game.named()
    fight(game, gang, boss)
    game.submit(do.TakeTurn(seat=ADA, foe=gang))
    game.submit(do.TakeTurn(seat=ADA, foe=boss, suit=Suit.HEARTS))
    game.stack(p1="AH", dealer="2C").play("2C", DEALER)
    with pytest.raises(Refused, match="too late"):
        game.submit(do.TakeTurn(seat=ADA, foe=gang))
    game.play("AH")
    assert "+ 2 suit" in game.view().result.reasons[0]
    assert (game.chips(boss), game.view().fight.suit, awaited(game)) == (2, Suit.SPADES, [BO, CY])


def test_f36_help_is_once_a_round_and_costs_no_turn(game):
    fight(game, gang := game.gang(6).extra)
    game.submit(do.TakeTurn(seat=ADA, foe=gang), do.Help(seat=CY, player=ADA))
    game.keep()
    game.play()
    game.submit(do.TakeTurn(seat=BO, foe=gang))
    assert game.refusal(do.Help(seat=CY, player=BO)) == "Cy has already helped this round."
    game.submit(CallOff())
    assert awaited(game) == [BO, CY]


def test_f36_another_task_takes_a_turn_and_handling_the_deck_none(game):
    fight(game, game.gang(3).extra)
    game.task(Thing(target=2), player=BO)
    game.play(seat=BO)
    game.submit(TurnCards(count=2))
    assert awaited(game) == [ADA, CY]


def test_f36_anyone_may_join_or_leave_between_turns_and_the_dealer_may_end_it(game):
    fight(game, gang := game.gang(3).extra, party=(ADA, BO))
    game.submit(do.SkipTurn(seat=ADA))
    fight(game, gang, game.named(), party=(ADA, CY))
    assert (awaited(game), game.view().fight.round) == ([CY], 1)
    game.submit(do.EndFight())
    assert awaited(game) == []


def test_the_table_plays_a_foe_once_the_player_has_but_leaves_rulings_to_the_dealer(game):
    fight(game, boss := game.named(), too_early=True)
    game.submit(LeaveFoesToTable(level=Level.CARDSHARP))
    game.submit(do.TakeTurn(seat=ADA, foe=boss))
    assert next_command(game, Random(1)) is None
    game.play()
    game.submit(next_command(game, Random(1)))
    assert awaited(game) == [BO, CY]
    game.stack(p2=FLUSH).submit(do.DeclarePoker(seat=BO))
    assert (awaited(game), next_command(game, Random(1))) == ([DEALER], None)


def test_f21_in_a_fight_it_goes_ahead_at_the_highest_limit_and_f27_beats_every_foe(game):
    gang, boss, aide = game.gang(4).extra, game.named(chips=2), game.named("Aide", chips=1)
    fight(game, gang, boss, aide)
    game.stack(p1=FLUSH, dealer="2D 3H 5C 7D 9H JC KD", deck="4C 8H")
    game.submit(do.DeclarePoker(seat=ADA))
    assert (game.view().contest.suit, game.view().contest.limit) == (Suit.SPADES, 4)
    game.keep(DEALER)
    with pytest.raises(Refused, match="must be played"):
        game.submit(do.StandAside(seat=ADA))
    game.lay()
    game.submit(do.Show(seat=ADA))
    assert (game.view().fight, len(game.view().beaten)) == (None, 3)
    assert game.chips() == 5 + 1 + 2  # The pot, and by F20 one for each of the named.


def test_f21_lost_it_has_taken_the_turn(game):
    fight(game, game.gang(2).extra)
    game.stack(p1=FLUSH).submit(do.DeclarePoker(seat=ADA))
    game.lay()
    game.submit(do.Fold(seat=ADA), do.EndShowdown())
    assert awaited(game) == [BO, CY]


def test_f21_it_takes_the_place_of_a_task_and_insurance_comes_back(game):
    game.stack(p1=FLUSH).task(game.boss(), Suit.CLUBS)
    game.submit(do.Insure(seat=ADA), do.DeclarePoker(seat=ADA))
    assert (game.view().contest.kind, game.view().contest.suit) == ("showdown", Suit.CLUBS)
    assert game.chips() == 5


@pytest.mark.parametrize("task", [None, Thing(target=9), Person()])
def test_f21_otherwise_the_dealer_names_the_terms_or_says_not_yet(game, task):
    game.stack(p1=FLUSH)
    if task:
        game.task(task)
    game.submit(do.DeclarePoker(seat=ADA))
    assert awaited(game) == [DEALER]
    game.submit(do.RefusePoker())
    assert awaited(game) == ([ADA] if task else [])
    game.submit(do.DeclarePoker(seat=ADA))
    game.showdown(task or Person(), stakes=2)
    game.lay(stake=3)
    game.submit(do.DealerFolds(seat=ADA))
    assert (game.chips(), game.view().in_challenge) == (5, False)


def test_f21_it_needs_a_pair(game):
    game.stack(p1="2D 3H 5C 7D 9H JC KS")
    assert game.refusal(do.DeclarePoker(seat=ADA)) == "You need at least a pair."


def test_f20_a_fold_pays_one_chip_in_all(game):
    game.stack(p1=FLUSH).showdown(game.boss(chips=1, henchmen=1))
    game.keep(DEALER)
    game.lay(stake=2)
    game.submit(do.DealerFolds(seat=ADA))
    assert (game.chips(), len(game.view().beaten)) == (6, 2)
