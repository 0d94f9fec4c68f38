"""Taking the story home: what to export, and the process that writes it."""

import sys
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory

from PySide6.QtCore import QProcess, QProcessEnvironment, QUrl
from PySide6.QtGui import QDesktopServices
from PySide6.QtWidgets import QWidget

import gui
from engine.content.errors import StorageError
from engine.storage.paths import safe_stem
from gui.controls.banner import Banner
from gui.controls.dialog import Dialog
from gui.controls.file_dialogs import file_to_write
from gui.controls.pickers import Dropdown, Picker
from gui.controls.widgets import STRETCH, Button, captioned, label, row
from gui.export import ENDINGS, FORMATS
from gui.preferences import preferences
from gui.presenter.hot_seat import HotSeat

_FORMAT = "export/format"


class ExportDialog(Dialog):
    def __init__(self, window: QWidget, laptop: HotSeat, news: Banner) -> None:
        super().__init__(window, "Export the story")
        self._laptop, self._news = laptop, news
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
        self.lay_out(
            label("Export the story", "title"),
            captioned("What to export", self.part),
            captioned("Version", self.secrets, label(about, "muted")),
            captioned("Format", self.format),
            foot=row(STRETCH, Button("Cancel", self.reject), save),
            width=440,
        )

    def _choose_file(self) -> None:
        suffix, evening, secrets = self.format.values[0], self.part.value, self.secrets.value
        name, options = [safe_stem(self._laptop.session.name)], []
        if evening:
            name.append(f"evening {evening}")
            options.append(f"--evening={evening}")
        if secrets:
            name.append(f"{self._dealer}’s copy")
            options.append("--gm")
        offered = ", ".join(name) + suffix
        if not (path := file_to_write(self, "Export the story", offered, f"*{suffix}", ENDINGS)):
            return
        preferences().store.setValue(_FORMAT, suffix)
        begin = partial(Export(self._window, path, self._news).begin, self._laptop, options)
        self.accept()
        if secrets and self._laptop.is_look_out_of_turn:
            self._laptop.ask_for_dealers_hand(begin)
        else:
            begin()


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
