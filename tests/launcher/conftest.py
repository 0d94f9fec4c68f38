import os
import sys
from pathlib import Path

import pytest

# The launcher's modules are scripts' neighbours, not a package.
sys.path.append(str(Path(__file__).parents[2] / "packaging"))


class Machine:
    """A PATH that holds only fake programs, each of which notes how it was called."""

    def __init__(self, folder):
        self.folder = folder
        self._log = folder / "calls"
        self._log.touch()

    def add(self, name, script=""):
        if sys.platform == "win32":
            pytest.skip("the fake programs are shell scripts")
        program = self.folder / name
        program.write_text(f'#!/bin/sh\necho {name} "$@" >> "{self._log}"\n{script}\n')
        program.chmod(0o755)

    @property
    def calls(self):
        return self._log.read_text().splitlines()


@pytest.fixture
def machine(tmp_path, monkeypatch):
    folder = tmp_path / "programs"
    folder.mkdir()
    monkeypatch.setenv("PATH", str(folder))
    monkeypatch.setattr(os, "geteuid", lambda: 1000, raising=False)
    return Machine(folder)


@pytest.fixture
def root(machine, monkeypatch):
    monkeypatch.setattr(os, "geteuid", lambda: 0)
