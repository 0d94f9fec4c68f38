"""Taking the story home: what to export, and the process that writes it."""

import sys
from pathlib import Path
from tempfile import TemporaryDirectory

from PySide6.QtCore import QProcess, QProcessEnvironment, Qt, QUrl
from PySide6.QtGui import QDesktopServices
from PySide6.QtWidgets import QDialog, QWidget

import gui
from engine.content.errors import StorageError
from engine.storage.paths import safe_stem
from gui.controls.banner import Banner
from gui.controls.file_dialogs import file_to_write
from gui.controls.pickers import Dropdown, Picker
from gui.controls.widgets import STRETCH, Button, captioned, column, label, row
from gui.export import ENDINGS, FORMATS
from gui.preferences import preferences
from gui.presenter.hot_seat import HotSeat

_FORMAT = "export/format"


class ExportDialog(QDialog):
    def __init__(self, window: QWidget, laptop: HotSeat, news: Banner) -> None:
        super().__init__(window)
        self._window, self._laptop, self._news = window, laptop, news
        evenings = dict(enumerate((each.title for each in laptop.session.journal.evenings()), 1))
        self.part = Dropdown("What to export", {0: "The whole campaign"} | evenings)
        story = laptop.view.story
        self.part.choose(story.evening if story.evening_over else 0)
        self._dealer = laptop.view.dealer_title
        self.secrets = Picker({False: "The players’", True: f"The {self._dealer}’s"})
        self.format = Picker(FORMATS)
        self.format.choose(str(preferences().store.value(_FORMAT)))
        about = f"The players’ version holds no secret. The {self._dealer}’s holds them all."
        save = Button("Save as…", self._choose_file, "primary")
        save.setDefault(True)
        self.setLayout(
            column(
                label("Export the story", "title"),
                captioned("What to export", self.part),
                captioned("Version", self.secrets, label(about, "muted")),
                captioned("Format", self.format),
                row(STRETCH, Button("Cancel", self.reject), save),
                margin=20,
                spacing=14,
            )
        )
        self.setMinimumWidth(480)
        self.setWindowTitle("Export the story")
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)

    def _choose_file(self) -> None:
        suffix, evening, secrets = self.format.values[0], self.part.value, self.secrets.value
        stem = safe_stem(self._laptop.session.name) + f", evening {evening}" * bool(evening)
        stem += f", {self._dealer}’s copy" * bool(secrets)
        path = file_to_write(self, "Export the story", stem + suffix, f"*{suffix}", ENDINGS)
        if not path:
            return
        preferences().store.setValue(_FORMAT, suffix)
        options = ["--gm"] * bool(secrets) + [f"--evening={evening}"] * bool(evening)
        Export(self._window, path, self._news).begin(self._laptop, options)
        self.accept()


class Export(QProcess):
    """``jokers-in export``, run beside the window.

    Laying out a long PDF holds Python's lock for seconds, so a thread would freeze the table.
    """

    def __init__(self, window: QWidget, path: Path, news: Banner) -> None:
        super().__init__(window)
        self._path, self._news = path, news
        self._scratch: TemporaryDirectory[str] | None = None
        self.finished.connect(self._report)
        self.errorOccurred.connect(self._fail)

    def begin(self, laptop: HotSeat, options: list[str]) -> None:
        source = laptop.session.path
        # The campaign's own file may be behind, or gone. A lesson has only a name.
        if laptop.session.trouble or not source.is_absolute():
            try:
                self._scratch = TemporaryDirectory()
                laptop.session.save_copy(source := Path(self._scratch.name, source.name))
            except (OSError, StorageError):
                self._end("The story cannot be exported until the campaign is saved elsewhere.")
                return
        self._news.say(f"Writing {self._path.name}… You can play on.", {"Close": None})
        module = [] if getattr(sys, "frozen", False) else ["-m", "gui"]
        self.setWorkingDirectory(str(Path(gui.__file__).parents[1]))
        variables = QProcessEnvironment.systemEnvironment()
        variables.insert("PYTHONIOENCODING", "utf-8")  # Not the code page of a pipe on Windows.
        self.setProcessEnvironment(variables)
        self.start(sys.executable, [*module, "export", str(source), str(self._path), *options])

    def _report(self, code: int, status: QProcess.ExitStatus) -> None:
        if status is QProcess.ExitStatus.NormalExit and not code:
            url = QUrl.fromLocalFile(self._path)
            self._end(f"The story is in {self._path}.", url)
        else:
            said = bytes(self.readAllStandardError().data()).decode(errors="replace")
            _, found, reason = said.strip().rpartition("jokers-in: ")
            self._end(reason if found else f"{self._path.name} could not be written.")

    def _fail(self, error: QProcess.ProcessError) -> None:
        if error is QProcess.ProcessError.FailedToStart:
            self._end(f"{self._path.name} could not be written: {self.errorString()}.")

    def _end(self, words: str, url: QUrl | None = None) -> None:
        opening = {"Open it": lambda: QDesktopServices.openUrl(url)} if url else {}
        self._news.say(words, {**opening, "Close": None})
        if self._scratch:
            self._scratch.cleanup()
        self.deleteLater()
