import importlib.util
import re
import shutil
import sys
import tomllib
import venv
from itertools import chain
from pathlib import Path

import pytest
from console import LaunchError
from environment import CONSTRAINTS, Environment
from launch import CHECKOUT


class Offline(Environment):
    """A real but empty environment, whose installs are only noted."""

    interrupted = False

    def steps(self, *extras):
        self.taken = []
        self.site_packages = self.ensure(*extras)
        return self.taken

    def _run(self, command, failure):
        if "venv" in command:
            self.taken.append("create")
            venv.create(self.folder, clear=True, symlinks=sys.platform != "win32")
            return
        self.taken.append(command[-1])
        self.command = command
        (self._site_packages() / "PySide6").mkdir(exist_ok=True)
        if self.interrupted:
            raise KeyboardInterrupt


@pytest.fixture
def checkout(tmp_path):
    folder = tmp_path / "Jokers Ín"
    (folder / "packaging").mkdir(parents=True)
    (folder / "pyproject.toml").touch()
    (folder / CONSTRAINTS).touch()
    return folder


@pytest.fixture
def made(checkout):
    environment = Offline(checkout)
    assert environment.steps() == ["create", "."]
    return environment


def test_later_runs_install_nothing(made):
    (made.site_packages / "added_by_hand").mkdir()
    assert made.steps() == []


def test_dev_tools_are_added_once_when_asked_for(made):
    assert made.steps("dev") == [".[dev]"]
    assert made.steps() == made.steps("dev") == []


def test_one_extra_does_not_make_it_forget_another(made):
    made.steps("dev")
    assert made.steps("build") == [".[build,dev]"]
    assert made.steps("dev") == []


@pytest.mark.parametrize("name", ["pyproject.toml", CONSTRAINTS])
def test_changed_requirements_are_installed_in_place(made, name):
    (made.checkout / name).write_text("# changed")
    assert made.steps() == ["."]


@pytest.mark.parametrize(
    "damage",
    [
        lambda made: Path(made.program("python")).unlink(),
        lambda made: (made.site_packages / "PySide6").rmdir(),
        lambda made: (made.folder / "pyvenv.cfg").unlink(),
        lambda made: (made.folder / "receipt.json").write_text('{"site_pa'),
    ],
)
def test_a_damaged_environment_is_made_again(made, damage):
    damage(made)
    assert made.steps() == ["create", "."]


def test_a_half_made_environment_is_made_again(checkout):
    environment = Offline(checkout)
    environment.interrupted = True
    with pytest.raises(KeyboardInterrupt):
        environment.steps()
    assert Offline(checkout).steps() == ["create", "."]


def test_a_copied_checkout_does_not_run_the_original(made, tmp_path):
    copy = shutil.copytree(made.checkout, tmp_path / "copy", symlinks=True)
    assert Offline(copy).steps() == ["create", "."]


@pytest.mark.skipif(sys.platform == "win32", reason="links need privileges")
def test_a_linked_environment_is_never_emptied(checkout):
    (checkout / ".venv").symlink_to(checkout / "packaging")
    with pytest.raises(LaunchError, match="is a link"):
        Offline(checkout).steps()
    assert (checkout / CONSTRAINTS).exists()


def test_a_python_without_ensurepip_is_told_its_package(checkout, machine, monkeypatch):
    machine.add("apt-get")
    monkeypatch.setattr(importlib.util, "find_spec", lambda name: None)
    with pytest.raises(LaunchError, match=r"apt-get install -y python3\.\d+-venv"):
        Offline(checkout).steps()


def test_a_failed_step_gives_its_cause_and_keeps_the_rest_in_a_log(checkout, machine, monkeypatch):
    output = "Traceback\n  KeyError: handled\n  OSError: disk full\nERROR: build failed"
    machine.add("python", f"echo '{output}'; exit 1")
    monkeypatch.setattr(sys, "executable", "python")
    with pytest.raises(LaunchError, match=r"failed: disk full\n.*install\.log$"):
        Environment(checkout).ensure()
    assert "Traceback" in (checkout / ".venv/install.log").read_text()


@pytest.mark.parametrize(
    ("output", "cause"),
    [
        (
            "ERROR: Cannot install None because these package versions have conflicting\n"
            "Additionally, some packages in these conflicts have no matching distributions"
            " available for your environment:\n    numpy\n\nERROR: ResolutionImpossible",
            r"no ready-made numpy for Python 3\.\d+",
        ),
        ("ERROR: No matching distribution found for numpy>=2", "no ready-made numpy for"),
        (
            "WARNING: Retrying (Retry(total=0)) after connection broken by NewConnectionError\n"
            "ERROR: No matching distribution found for hatchling",
            "Check the internet connection",
        ),
        ("Preparing metadata\nerror: metadata-generation-failed", "metadata-generation-failed"),
    ],
)
def test_whatever_pip_says_a_reason_is_given(checkout, machine, monkeypatch, output, cause):
    machine.add("python", f"echo '{output}'; exit 1")
    monkeypatch.setattr(sys, "executable", "python")
    with pytest.raises(LaunchError, match=cause):
        Environment(checkout).ensure()


@pytest.mark.parametrize(("newest", "is_pinned"), [(sys.version_info[:2], True), ((3, 10), False)])
def test_no_python_is_asked_to_compile(checkout, monkeypatch, newest, is_pinned):
    monkeypatch.setattr("environment.NEWEST_PYTHON", newest)
    (environment := Offline(checkout)).steps()
    assert "--only-binary=:all:" in environment.command
    assert (CONSTRAINTS in environment.command) is is_pinned


def test_every_dependency_has_a_constraint():
    def names(requirements):
        found = (re.match(r"[\w.-]+", requirement) for requirement in requirements)
        return {name[0].lower().replace("_", "-") for name in found if name}

    project = tomllib.loads((CHECKOUT / "pyproject.toml").read_text("utf-8"))["project"]
    extras = (project["optional-dependencies"][extra] for extra in ("dev", "sound", "build"))
    wanted = names(each for each in chain(project["dependencies"], *extras) if "==" not in each)
    assert wanted - names((CHECKOUT / CONSTRAINTS).read_text().splitlines()) == set()
