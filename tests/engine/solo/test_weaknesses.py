"""In Draw!, the automated Dealer's complications and follow-ups are the character's own."""

from itertools import pairwise

import pytest

from engine import Suit
from engine.commands.tale import OfferChoices, OpenScene, Recount
from engine.core.levels import Level
from engine.games.draw import commands as do
from engine.games.draw.adventures import ReadyChallenge
from engine.solo.generator import generate
from engine.solo.starting import start_solo
from tests.engine.solo.players import SensibleHero, generated_run, moves, setting_of, written

MODERN = setting_of("draw")


class Reckless(SensibleHero):
    """Spends each black chip at once."""

    def play(self, campaign, view):
        halve = do.Halve(seat=view.seat)
        return super().play(campaign, view) if campaign.refusal(halve) else halve


def weak_moments(adventure, weakness):
    """From the first seed on which a weakness challenge is played and told."""
    hero = next(sheet for sheet in MODERN.characters if sheet.weakness is weakness)
    for seed in range(10):
        campaign = start_solo("draw", [hero], 0, Level.GREENHORN, adventure, seed=seed)
        given = [(campaign.view(), command) for command in moves(campaign, Reckless(seed))]
        if any(view.owed and isinstance(command, do.CallChallenge) for view, command in given):
            return given
    raise AssertionError("No black chip was ever spent.")


@pytest.mark.slow
@pytest.mark.parametrize("weakness", Suit)
@pytest.mark.parametrize("adventure", [written("draw"), generate(MODERN, 1)], ids=lambda a: a.name)
def test_a_follow_up_pays_off_the_last_complication_of_that_weakness(adventure, weakness):
    own = {each.complication: each for each in adventure.temptations[weakness]}
    told, pending, moments = [], None, weak_moments(adventure, weakness)
    on_the_felt = {line for view, _ in moments for line in view.story.tale.narration.splitlines()}
    assert on_the_felt & set(own)
    for view, command in moments:
        if isinstance(command, do.TellComplication):
            told.append(own[command.text])
        elif isinstance(command, do.CallChallenge) and view.owed and command.prepared:
            assert command.suit == weakness and view.story.tale.takes > 1
        elif isinstance(command, do.CallChallenge) and view.owed:
            assert pending is None, "One weakness challenge never leads to another."
            pending = told[-1]
            assert (command.description, command.suit) == (pending.follow_up, weakness)
        elif isinstance(command, Recount) and pending:
            assert command.text == (pending.failure if command.setback else pending.success)
            pending = None
        elif isinstance(command, OpenScene):
            assert not view.owed and not pending
    assert told and all(first != second for first, second in pairwise(told))


def test_with_no_temptations_written_the_weakness_is_named():
    given = weak_moments(written("draw").revised(temptations={}), Suit.DIAMONDS)
    words = [c.text for _, c in given if isinstance(c, do.TellComplication)]
    calls = [c for view, c in given if view.owed and isinstance(c, do.CallChallenge)]
    words += [call.description for call in calls if not call.prepared]
    assert len(words) > 1 and all("Wealth" in each for each in words)


def test_d16_between_two_goes_only_the_debtor_is_offered_the_next():
    for seed in range(10):
        campaign = generated_run("draw", seed, Level.GREENHORN, companions=1)
        for command in moves(campaign, Reckless(seed)):
            if isinstance(command, OfferChoices) and (owed := campaign.view().owed):
                alone = {choice.who for choice in command.choices if not choice.together}
                if alone:
                    assert alone == {(owed[0],)}
                    return
    raise AssertionError("No black chip was spent between two goes.")


@pytest.mark.parametrize(
    ("ranks", "skill", "difficulty"),
    [
        ({"Fighting": 3, "Shooting": 3}, "Fighting", 3),
        ({"Fighting": 1, "Shooting": 4}, "Shooting", 4),
        ({"Science": 3, "Research": 3}, "Fighting", 3),
    ],
)
def test_a_better_skill_stands_in_at_a_price(ranks, skill, difficulty):
    hero = MODERN.characters[0].model_copy(update={"skills": ranks})
    campaign = start_solo("draw", [hero], adventure=written("draw"))
    view = campaign.view()
    game = campaign.rules.kit.director(view, campaign.adventure, view.story.tale)
    ready = ReadyChallenge(skill="Fighting", otherwise=("Shooting",), difficulty=3, suit=Suit.CLUBS)
    assert (game.pitched(ready).skill, game.pitched(ready).difficulty) == (skill, difficulty)
