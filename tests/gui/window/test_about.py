from PySide6.QtWidgets import QPlainTextEdit

from tests.gui.person import Person


def test_about_shows_the_notices_of_a_build(window, tmp_path, monkeypatch):
    (notices := tmp_path / "NOTICES.txt").write_text("© <them@example.org>", encoding="utf-8")
    monkeypatch.setattr("gui.window.about.NOTICES", notices)
    (you := Person(window)).choose("Help", "About")
    assert you.find(QPlainTextEdit, "Licences").toPlainText() == "© <them@example.org>"
    you.press("Done")
