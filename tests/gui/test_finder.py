import sys

from PySide6.QtCore import QObject
from PySide6.QtGui import QFileOpenEvent

from gui.system.platform_fixes import Finder


def test_macos_opens_what_finder_sends_but_not_the_command_line(qapp, monkeypatch, tmp_path):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(sys, "orig_argv", ["python", "-P", "-m", "gui", "given.json"])
    app, opened = QObject(), []
    Finder(app, opened.append)
    for file in ("gui", tmp_path / "gui", tmp_path / "given.json", tmp_path / "dropped.json"):
        qapp.sendEvent(app, QFileOpenEvent(str(file)))
    assert opened == [tmp_path / "dropped.json"]
