"""The wheel, installed where it can see its declared dependencies and nothing else."""

import os
import subprocess
import sys
import sysconfig
import tomllib
import venv
from importlib import metadata
from pathlib import Path

import pytest
from packaging.requirements import Requirement

from engine import load
from engine.games import GAMES
from engine.resources import SAMPLES

CHECKOUT = Path(__file__).parents[2]
PROJECT = tomllib.loads((CHECKOUT / "pyproject.toml").read_text(encoding="utf-8"))["project"]

OPEN_EACH_SAMPLE = """
import importlib, pkgutil, sys, urllib.request
import engine, gui
from engine.resources import SAMPLES
from gui.app import application
from gui.window.main_window import Window

assert SAMPLES.is_relative_to(sys.prefix), SAMPLES
app, window = application(), Window()
window.show()
for sample in sorted(SAMPLES.glob("*.json")):
    window.open(sample)
    app.processEvents()
    assert list(window.play.table.felt.sprites)
    print(window.windowTitle())

phones = window.phones.controls()
phones.turn_on("127.0.0.1", 0)
direct = urllib.request.build_opener(urllib.request.ProxyHandler({}))
for file in ("", "main.js", "page.css", "title.ttf"):
    assert direct.open(f"{phones.host.address}/{file}").read()
window.close()

for package in (engine, gui):
    for module in pkgutil.walk_packages(package.__path__, f"{package.__name__}."):
        importlib.import_module(module.name)
"""

pytestmark = [pytest.mark.slow, pytest.mark.xdist_group("wheel")]


def output(*command, **options):
    done = subprocess.run(
        command, capture_output=True, encoding="utf-8", errors="replace", **options
    )
    assert done.returncode == 0, done.stderr
    assert "Traceback" not in done.stderr
    return done.stdout


def needed_by(distribution):
    """The top-level files and folders of all that it requires, as they are installed here."""
    for requirement in map(Requirement, distribution.requires or ()):
        if not requirement.marker or requirement.marker.evaluate({"extra": ""}):
            needed = metadata.distribution(requirement.name)
            tops = {file.parts[0] for file in needed.files} - {"..", "__pycache__"}
            yield from map(needed.locate_file, tops)
            yield from needed_by(needed)


@pytest.fixture(scope="module")
def programs(tmp_path_factory):
    """The dependencies are linked in, which spares the test a download of 100 MB."""
    folder = tmp_path_factory.mktemp("wheel").resolve() / "Jokers Ín"
    venv.create(folder, symlinks=os.name != "nt")
    paths = sysconfig.get_paths("venv", vars={"base": folder, "platbase": folder})
    scripts, site = Path(paths["scripts"]), Path(paths["purelib"])

    output(sys.executable, "-m", "hatchling", "build", "-t", "wheel", "-d", folder, cwd=CHECKOUT)
    (wheel,) = folder.glob("*.whl")
    pip = sys.executable, "-m", "pip", "--python", folder
    output(*pip, "install", "--quiet", "--no-deps", "--no-index", "--no-compile", wheel)

    (installed,) = metadata.distributions(name=PROJECT["name"], path=[str(site)])
    for top in set(needed_by(installed)):
        try:
            (site / top.name).symlink_to(top, top.is_dir())
        except OSError:
            if os.name == "nt":
                pytest.skip("Links need special rights on Windows.")
            raise
    return scripts


@pytest.fixture
def run(programs, tmp_path):
    bare = {name: value for name, value in os.environ.items() if not name.startswith("PYTHON")}
    bare |= {"PYTHONUTF8": "1"}
    return lambda program, *words: output(programs / program, *words, cwd=tmp_path, env=bare)


def test_each_sample_opens_phones_are_served_and_every_module_imports(run):
    names = [load(SAMPLES / f"{game}.json").name for game in sorted(GAMES)]
    titles = run("python", "-c", OPEN_EACH_SAMPLE).splitlines()
    assert titles == [f"{name} – Jokers In" for name in names]


def test_each_game_ships_with_an_adventure(run):
    listing = (
        "from engine.games import GAMES; from engine.storage.adventures import adventures_for;"
        "print(*(game for game in GAMES if adventures_for(game)))"
    )
    assert run("python", "-c", listing).split() == list(GAMES)


def test_the_command_gives_its_version_and_its_help(run):
    assert run("jokers-in", "--version").strip() == f"Jokers In {PROJECT['version']}"
    assert "simulate" in run("jokers-in", "--help")
