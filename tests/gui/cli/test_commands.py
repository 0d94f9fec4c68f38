import os
import re
import subprocess
import sys
from pathlib import Path

import pytest

from engine import games, load, save
from engine.resources import ASSETS
from engine.storage.error_log import log_file
from gui.__main__ import main
from tests.campaigns import played
from tests.fixtures import FOLDER

OLD_WEST = str(ASSETS / "settings" / "old-west.json")


@pytest.fixture
def run(capsys, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    save(played(actions=10), "dust.json")

    def run(*words):
        try:
            status = main(words)
        except SystemExit as stop:
            status = stop.code
        return status, *capsys.readouterr()

    return run


def test_help_names_every_command_and_version_gives_a_number(run):
    status, out, _ = run("--help")
    assert status == 0
    assert all(word in out for word in ("[FILE]", "check", "export", "simulate"))
    assert re.fullmatch(r"Jokers In \d+\.\d+\S*\n", run("--version")[1])


@pytest.mark.parametrize(("words", "path"), [((), None), (("dust.json",), Path("dust.json"))])
def test_with_no_command_the_window_opens(run, monkeypatch, words, path):
    monkeypatch.setattr("gui.app.run", lambda given, phones: 7 if given == path else 0)
    assert run(*words)[0] == 7


def test_check_summarises_a_campaign_and_writes_nothing(run, tmp_path, home):
    def files():
        return {
            path: path.stat().st_mtime_ns for top in (tmp_path, home) for path in top.rglob("*")
        }

    before = files()
    status, out, err = run("check", "dust.json")
    assert (status, err, files()) == (0, "", before)
    assert "Ada Quill, Bo Tanner and Cy Marlow" in out


@pytest.mark.parametrize("path", sorted(ASSETS.glob("settings/*.json")), ids=lambda path: path.stem)
def test_every_setting_that_ships_passes_check(run, path):
    status, out, err = run("check", str(path))
    assert (status, err) == (0, "")
    assert "a setting for" in out
    assert ("for Earth" in out) == (path.stem == "elemental")


@pytest.mark.parametrize("game", games.GAMES)
def test_a_simulation_prints_a_seed_that_repeats_it(run, game):
    status, out, _ = run("simulate", game, "--actions", "30")
    assert status == 0
    assert "success" in out
    seed = re.search(r"seed (\d+)", out)[1]
    assert run("simulate", game, "--actions", "30", "--seed", seed)[1] == out


@pytest.mark.parametrize("setting", ["old-west", "Old West", OLD_WEST], ids=["key", "name", "file"])
def test_a_simulation_is_saved_with_its_players_setting_and_rules(run, setting):
    words = "simulate fistful --players 2 --actions 9 --seed 1 --save sim.json --rule Trumps=RULE"
    assert run(*words.split(), "--rule", "outbid-choice=dealer", "--setting", setting)[0] == 0
    rules = {"trumps": "rule", "outbid_choice": "dealer"}
    assert load("sim.json").snapshot == played(actions=9, players=2, house_rules=rules).snapshot


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        ("check missing.json", "no such file"),
        ("check", "required: FILE"),
        ("chekc dust.json", "did you mean “check”"),
        ("export dust.json out.docx", "should end in"),
        ("export dust.json out.md --evening 3", "no evening 3"),
        ("export dust.json out.png --gm", "public table"),
        ("export dust.json no/out.md", "cannot be written"),
        ("simulate chess", "invalid choice"),
        ("simulate fistful --players 9", "from 1 to 8"),
        ("simulate fistful --actions -1", "not a whole number"),
        ("simulate fistful --rule trumps=all", "Choose examples or rule"),
        ("simulate fistful --rule aces", "not a house rule"),
        ("simulate fistful --setting mars", "“Old West”"),
        ("simulate fistful --setting dust.json", "is a campaign"),
        ("simulate fistful --save no/sim.json", "cannot be saved"),
    ],
)
def test_a_failure_is_one_line_on_standard_error(run, words, cause):
    status, out, err = run(*words.split())
    assert status
    assert (out, err.count("\n")) == ("", 1)
    assert cause in err


def test_an_unexpected_error_is_one_line_and_a_log(run, monkeypatch):
    monkeypatch.setattr("gui.cli.check.read_json", lambda path: 1 / 0)
    status, _, err = run("check", "dust.json")
    assert (status, err.count("\n")) == (1, 1)
    assert str(log_file()) in err
    assert "Traceback" in log_file().read_text("utf-8")


@pytest.mark.slow
@pytest.mark.parametrize(("name", "start"), [("out.pdf", b"%PDF"), ("out.png", b"\x89PNG")])
def test_export_needs_no_display(run, tmp_path, name, start):
    bare = {key: value for key, value in os.environ.items() if "DISPLAY" not in key}
    bare |= {"QT_QPA_PLATFORM": "xcb", "PYTHONPATH": str(Path(__file__).parents[3])}
    command = [sys.executable, "-m", "gui", "export", "dust.json", name]
    done = subprocess.run(command, env=bare, capture_output=True, check=False)
    assert (done.returncode, done.stderr) == (0, b"")
    assert (tmp_path / name).read_bytes().startswith(start)


def test_the_setting_in_the_manual_can_be_checked_and_simulated(run, tmp_path):
    manual = (ASSETS.parent / "docs" / "settings.md").read_text(encoding="utf-8")
    written, typed = (block.partition("\n")[2] for block in manual.split("```")[1::2])
    (tmp_path / "moon.json").write_text(written, encoding="utf-8")
    check, simulate = (line.split()[1:] for line in typed.splitlines())
    assert "It has no tables" in run(*check)[1]
    assert "trumps=rule" in run(*simulate, "--actions", "20")[1]
    assert "Moon Miners has 1 ready-made character." in run(*simulate, "--players", "2")[2]


def test_check_names_a_skill_that_no_setting_has(run, tmp_path):
    path = FOLDER / "typed" / "draw-otherwise-unknown.json"
    assert "Modern has no skill called “Nope”" in run("check", str(path))[1]
    (tmp_path / "odd.json").write_bytes(path.read_bytes().replace(b"Fighting", b"Juggling"))
    out = run("check", "odd.json")[1]
    assert "lacks: Juggling" in out
    assert "can be played" not in out


def test_a_bot_tries_an_adventure_and_rides_on(run):
    bees = str(ASSETS / "adventures" / "telling-the-bees.json")
    words = "--tales", "2", "--level", "Greenhorn", "--seed", "1", "--save", "saga.json"
    status, out, _ = run("simulate", "cards", "--adventure", bees, *words)
    assert status == 0
    assert re.search(
        r"^1\. Telling the Bees: (won|lost) .*^2\. .*^Won \d of 2\.$", out, re.S | re.M
    )
    tale = load("saga.json").view().story.tale
    assert (tale.number, tale.level, tale.practice) == (2, "greenhorn", True)
    status, _, error = run("simulate", "draw", "--adventure", bees)
    assert status and "is for another game" in error
