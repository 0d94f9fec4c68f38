from collections import Counter

import pytest

from engine import Campaign
from engine.commands.oracle import AskOracle, Likelihood
from engine.recap.markdown import markdown
from engine.recap.outline import recap
from tests.contract.playouts import state_of


@pytest.mark.parametrize(
    ("odds", "yeses"), [(Likelihood.LIKELY, 41), (Likelihood.EVEN, 28), (Likelihood.UNLIKELY, 15)]
)
def test_the_oracle_turns_its_own_deck_and_disturbs_no_other(odds, yeses):
    campaign, answers = Campaign.start("draw", 1, seed=1), []
    table = state_of(campaign).table
    for _ in range(54):
        campaign.submit(AskOracle(seat="p1", question="Is it locked?", odds=odds))
        answers.append(campaign.view().story.answer)
    assert Counter(answer.card for answer in answers) == Counter(campaign.view().deck.pack)
    assert sum(answer.yes for answer in answers) == yeses
    assert all(answer.text.startswith("Yes") == answer.yes for answer in answers)
    assert state_of(campaign).table == table


def test_taking_a_question_back_does_not_change_the_card():
    campaign = Campaign.start("fistful", 1)
    campaign.submit(AskOracle(seat="p1"))
    answer = campaign.view().story.answer
    campaign.undo(say_so=True)
    campaign.submit(AskOracle(seat="p1"))
    assert campaign.view().story.answer == answer


def test_a_recap_gives_the_question_with_the_answer():
    campaign = Campaign.start("fistful", 1)
    campaign.submit(AskOracle(seat="p1", question="Is it raining?"))
    assert f"Is it raining? {campaign.view().story.answer.text}" in markdown(recap(campaign))
