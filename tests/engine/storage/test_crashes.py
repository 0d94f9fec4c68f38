"""Stopped at any instant, the program reopens at the last confirmed action."""

import errno
import os
import shutil
import subprocess
import sys
import time
from contextlib import suppress
from itertools import count
from pathlib import Path
from tempfile import mkdtemp

import pytest

from engine import games, load, save
from engine.content.errors import InUse
from engine.storage import autosave as keeping
from engine.storage.autosave import Autosaver
from engine.storage.paths import recovery_of
from tests.campaigns import act, essence, played, png, prepare

PLAYER = """
import sys
from engine.storage import autosave as keeping
from tests.campaigns import act
keeping.REWRITE_ENTRIES = 3
autosaver = keeping.Autosaver.open(sys.argv[1])
while autosaver.trouble is None:
    act(autosaver.campaign)
    autosaver.keep()
    print(flush=True)
"""


@pytest.mark.slow
@pytest.mark.parametrize("game", games.GAMES)
def test_a_killed_process_loses_no_confirmed_action_and_leaves_no_lock(game, tmp_path):
    path, expected = tmp_path / "killed.json", played(game, 0)
    save(expected, path)
    for pause in (0.003, 0.02):
        command, root = [sys.executable, "-c", PLAYER, path], Path(__file__).parents[3]
        with subprocess.Popen(command, stdout=subprocess.PIPE, cwd=root) as process:
            try:
                lines = [process.stdout.readline() for _ in range(6)]
                with pytest.raises(InUse):
                    Autosaver.open(path)
                time.sleep(pause)
            finally:
                process.kill()
            act(expected, len(lines + process.stdout.readlines()))
        with Autosaver.open(path) as autosaver:
            if essence(autosaver.campaign) != essence(expected):
                act(expected)  # Saved, but killed before it could say so.
            assert essence(autosaver.campaign) == essence(expected)
            assert autosaver.notice is None


@pytest.fixture
def steps(monkeypatch):
    """Calls ``steps.before()`` ahead of each thing that is done to the disk."""
    monkeypatch.setattr(keeping, "REWRITE_ENTRIES", 2)

    class Steps:
        before = None

    def watch(owner, name):
        real = getattr(owner, name)

        def watched(*arguments, **options):
            reading = name == "open" and "xb" not in arguments
            if Steps.before and not reading:
                Steps.before()
            return real(*arguments, **options)

        monkeypatch.setattr(owner, name, watched)

    for name in ("open", "unlink", "replace", "chmod"):
        watch(Path, name)
    watch(os, "fsync")
    yield Steps
    Steps.before = None


def evening(path, confirmed):
    """Plays through each kind of write, adding what it has done to ``confirmed``."""
    with Autosaver.open(path) as autosaver:
        for change in (act, lambda campaign: prepare(campaign, "Map", picture=png()), act):
            change(autosaver.campaign)
            autosaver.keep()
            if autosaver.trouble is None:
                confirmed.append(essence(autosaver.campaign))
            autosaver.settle()
    return autosaver


def test_the_files_are_whole_before_every_step_of_every_write(path, steps, tmp_path_factory):
    confirmed, seen, cuts = [essence(load(path))], [], tmp_path_factory.mktemp("cuts")

    def power_cut():
        last, copy = len(confirmed) - 1, Path(mkdtemp(dir=cuts))
        # The recovery file is read last, as it is never behind the full one.
        for file in (path, recovery_of(path)):
            with suppress(FileNotFoundError):
                shutil.copy(file, copy)
        seen.append((last, copy / path.name))

    steps.before = power_cut
    evening(path, confirmed)
    steps.before = None
    assert len(seen) > 30
    for last, copy in seen:
        assert essence(load(copy)) in confirmed[last : last + 2]


@pytest.mark.slow
@pytest.mark.parametrize("lasting", [False, True])
def test_a_failure_at_any_step_of_any_write_loses_nothing(path, steps, lasting):
    original, start = path.read_bytes(), essence(load(path))
    for failing in count():
        file = path.with_name(f"{failing}.json")
        file.write_bytes(original)
        counter, confirmed = count(), [start]

        def fail(counter=counter, failing=failing):
            step = next(counter)
            if step == failing or (lasting and step > failing):
                raise OSError(errno.EIO, "Input/output error")

        steps.before = fail
        autosaver = evening(file, confirmed)
        steps.before = None
        final = essence(autosaver.campaign)
        assert essence(load(autosaver.path)) in (confirmed[-1], final)
        assert autosaver.trouble or essence(load(autosaver.path)) == final
        if next(counter) <= failing:
            break
    assert failing > 30
