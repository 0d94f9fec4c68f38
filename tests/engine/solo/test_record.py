import pytest

from engine import StorageError
from engine.core.levels import Level
from engine.solo.record import load_record, record_ending
from engine.solo.starting import start_solo
from tests.engine.solo.players import RandomHero, play_out


def finished(**terms):
    campaign = start_solo("fistful", adventure=1, seed=1, **terms)
    assert not record_ending(campaign)
    assert play_out(campaign, RandomHero(1)).ending == "lost"
    return campaign


def test_an_ending_is_counted_once_by_game_and_level_and_practice_is_not():
    campaign = finished()
    counted = [record_ending(c) for c in (campaign, campaign, finished(practice=True))]
    assert counted == [True, False, False]
    assert load_record().tally("fistful", Level.REGULAR) == (0, 1)
    assert load_record().tally("fistful", Level.CARDSHARP) == (0, 0)
    assert load_record().tally("draw", Level.REGULAR) == (0, 0)


def test_a_damaged_record_is_not_written_over(home):
    home.mkdir()
    (home / "record.json").write_text('{"runs": ')
    with pytest.raises(StorageError, match=r"record\.json"):
        record_ending(finished())
    assert (home / "record.json").read_text() == '{"runs": '
