import os
import runpy
import sys

import launch
import page_tools
import pytest
from environment import Environment

PAGE_CHECKS = [" ".join(linter) for linter in page_tools.LINTERS]
PYTHON_CHECKS = ["ruff check", "ruff format --check", "mypy", "lint-imports"]
EVERY_CHECK = [*PYTHON_CHECKS, *PAGE_CHECKS, "pytest -n auto"]
on_linux = pytest.mark.skipif(sys.platform != "linux", reason="others always have a display")


@pytest.fixture(autouse=True)
def installs(machine, monkeypatch, tmp_path):
    """A ready environment of fake tools on a machine with no display; notes the extras asked."""
    asked = []
    monkeypatch.setattr(Environment, "ensure", lambda _, *extras: asked.append(extras) or tmp_path)
    monkeypatch.setattr(Environment, "program", lambda self, name: name)
    monkeypatch.setattr(page_tools, "ensure_linters", lambda checkout: None)
    monkeypatch.setattr(os, "execv", lambda program, command: None)
    for variable in ("DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM"):
        monkeypatch.setenv(variable, "")
    for tool in ("python", "ruff", "mypy", "lint-imports", "pytest", "node", "chromium"):
        machine.add(tool)
    return asked


def test_an_old_python_is_told_what_it_needs(monkeypatch):
    with monkeypatch.context() as patch, pytest.raises(SystemExit, match=r"3\.11 or later"):
        patch.setattr(sys, "version_info", (3, 10, 14))
        runpy.run_path(launch.__file__)


@pytest.mark.parametrize("args", ["check a.json", "export a b", "simulate draw", "-h", "--version"])
def test_commands_run_without_a_display_or_dev_tools(machine, installs, args):
    assert launch.main(args.split()) == 0
    assert machine.calls == [f"python -P -m gui {args}"]
    assert installs == [()]


@on_linux
@pytest.mark.parametrize("args", [[], ["campaign.json"]])
def test_a_window_without_a_display_is_refused_before_any_download(installs, capsys, args):
    assert launch.main(args) == 1
    assert "no display" in capsys.readouterr().err
    assert installs == []


def test_the_linters_run_and_then_pytest_offscreen(machine, installs):
    machine.add("pytest", '[ "$QT_QPA_PLATFORM" = offscreen ]')
    assert launch.main(["test"]) == 0
    assert machine.calls == EVERY_CHECK
    assert installs == [("dev",)]


@pytest.mark.parametrize("tool", ["ruff", "mypy", "lint-imports", "node", "pytest"])
def test_any_failure_fails_the_run_but_stops_nothing(machine, tool):
    machine.add(tool, "exit 1")
    assert launch.main(["test"]) == 1
    assert machine.calls == EVERY_CHECK


def test_arguments_run_pytest_alone(machine):
    assert launch.main(["test", "-k", "poker"]) == 0
    assert machine.calls == ["pytest -n auto -k poker"]


def test_a_build_has_sound_and_needs_no_display(machine, installs):
    machine.add("pyinstaller", '[ -f "$4" ]')
    assert launch.main(["build", "--distpath", "out"]) == 0
    assert machine.calls[0].startswith("pyinstaller --noconfirm --distpath out ")
    assert installs == [("build", "sound")]


def test_a_system_error_is_a_message(machine, capsys):
    (machine.folder / "pytest").unlink()
    assert launch.main(["test", "-x"]) == 1
    assert "cannot start" in capsys.readouterr().err
