"""What was written against the first release still runs."""

import pytest

from engine import load
from tests.promises import program, surface
from tests.promises.unreleased import main


def test_a_program_prints_what_it_did(tmp_path, capsys):
    program.main(tmp_path)
    assert capsys.readouterr().out == (surface.FOLDER / "program.txt").read_text(encoding="utf-8")


@pytest.mark.parametrize("game", ["fistful", "draw", "cards"])
def test_a_shell_script_runs(game, tmp_path):
    file, recap = str(tmp_path / "bots.json"), tmp_path / "recap.md"
    flags = ["--players", "2", "--actions", "12", "--seed", "1", "--save", file]
    assert main(["simulate", game, *flags]) == 0
    assert len(load(file).view().seats) == 2
    assert main(["check", file]) == 0
    assert main(["export", file, str(recap), "--gm", "--evening", "1"]) == 0
    assert "## Evening 1" in recap.read_text(encoding="utf-8")
    assert main(["check", str(recap)]) == 1
    assert main(["export", file]) == 2


def test_a_setting_and_a_house_rule_are_chosen_by_their_released_names(tmp_path):
    flags = ["--setting", "Modern", "--rule", "long_shot=on", "--actions", "0"]
    assert main(["simulate", "draw", *flags, "--save", str(tmp_path / "a.json")]) == 0
    assert load(tmp_path / "a.json").view().house_rules.long_shot == "on"
