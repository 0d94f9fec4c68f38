import pytest

from tests.benchmarks import flow


@pytest.mark.parametrize(
    ("job", "most_inputs", "most_handovers"),
    [
        (flow.party_task, 17, 5),
        (flow.gang_round, 13, 4),
        (flow.struggle_round, 24, 7),
        (flow.poker_start, 3, 0),
        (flow.open_round, 9, 0),
    ],
)
def test_the_usual_jobs_take_few_inputs_and_hand_overs(window, job, most_inputs, most_handovers):
    window.resize(1366, 768)
    inputs, handovers = job(window)
    assert 0 < inputs <= most_inputs and handovers <= most_handovers
