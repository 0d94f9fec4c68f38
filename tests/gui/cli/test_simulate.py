"""What ``simulate --save`` does to a file that is already there."""

import pytest

from engine import load, save
from engine.resources import ASSETS
from engine.storage import autosave as keeping
from gui.__main__ import main
from tests.campaigns import essence, played


def simulate_into(path, actions=3):
    return main(["simulate", "fistful", "--actions", str(actions), "--save", str(path)])


@pytest.mark.parametrize(
    "content", [b"Dear diary", b"{}", (ASSETS / "settings" / "old-west.json").read_bytes()], ids=len
)
def test_a_file_that_is_no_campaign_is_left_as_it_is(content, tmp_path, capsys):
    (path := tmp_path / "mine.json").write_bytes(content)
    assert simulate_into(path)
    assert "left as it is" in capsys.readouterr().err
    assert (list(tmp_path.iterdir()), path.read_bytes()) == ([path], content)


def test_an_empty_file_is_filled(tmp_path, capsys):
    (path := tmp_path / "empty.json").touch()
    assert simulate_into(path) == 0
    assert load(path).journal.entries and "backed up" not in capsys.readouterr().out


def test_a_replaced_campaign_is_where_it_is_said_to_be(tmp_path, capsys, monkeypatch):
    monkeypatch.setattr(keeping, "REWRITE_ENTRIES", 1)
    simulate_into(path := tmp_path / "dust.json")
    save(campaign := played(actions=5), path)
    capsys.readouterr()
    assert simulate_into(path, actions=40) == 0
    backup = capsys.readouterr().out.splitlines()[0].partition("backed up as ")[2]
    assert essence(load(backup)) == essence(campaign)
