import shlex
import shutil
import subprocess
import sys
from configparser import ConfigParser
from pathlib import Path

import pytest

APPLICATION = Path(__file__).parents[2] / "packaging" / "application"


@pytest.mark.skipif(sys.platform != "linux", reason="Desktop entries are for Linux.")
def test_the_menu_entry_starts_the_program_from_wherever_it_was_unpacked(tmp_path, monkeypatch):
    folder = tmp_path / "R&B games"
    (folder / "share/applications").mkdir(parents=True)
    shutil.copy(APPLICATION / "jokers-in.desktop", folder / "share/applications")
    monkeypatch.setenv("XDG_DATA_HOME", str(tmp_path / "data"))
    subprocess.run([shutil.copy(APPLICATION / "add-to-menu", folder)], check=True)

    entry = ConfigParser(interpolation=None)
    entry.read(tmp_path / "data/applications/jokers-in.desktop", encoding="utf-8")
    assert shlex.split(entry["Desktop Entry"]["Exec"]) == [str(folder / "jokers-in"), "%f"]
