"""The licences of all that a build holds, found from the files that go into it."""

import re
import shutil
import subprocess
import sys
import sysconfig
from collections.abc import Iterable, Iterator
from importlib import metadata
from pathlib import Path

HERE = Path(__file__).parent
RULE = "=" * 78

_LICENCE = re.compile(r"licen[cs]e|copying|notice", re.IGNORECASE)
_GPL_ONLY = re.compile(r"readline|gdbm|VirtualKeyboard")
_QT = """\
Copyright (C) The Qt Company Ltd. and other contributors. Qt, PySide6 and
Shiboken are used unchanged under the GNU Lesser General Public License,
version 3, which is at the end. They are separate files in this application,
and you may replace them with your own. Their source is at https://code.qt.io.
The notices of the code within Qt are at
https://doc.qt.io/qt-6/licenses-used-in-qt.html."""


def notices(modules: Iterable[Path], libraries: Iterable[Path]) -> str:
    """One text for a build of these files. It stops the build at a part that may not be in one."""
    libraries = set(libraries)
    if barred := sorted(path.name for path in libraries if _GPL_ONLY.search(path.name)):
        sys.exit(f"These are under the GPL alone, and must be left out: {', '.join(barred)}.")
    owners = {
        Path(str(file.locate())): package
        for package in metadata.distributions()
        for file in package.files or ()
    }
    packages = {
        owners[file].name: owners[file] for file in (*modules, *libraries) if file in owners
    }
    packages.pop("jokers-in", None)
    parts = [
        ("Jokers In", _read(HERE.parents[1] / "LICENSE")),
        (f"Python {sys.version.split()[0]}", _python()),
        (f"Qt and PySide6 {metadata.version('shiboken6')}", _QT),
        ("ICU, which Qt uses on Linux", _kept("ICU")),
        ("The typefaces Source Sans Pro and Source Serif Pro", _kept("Source-fonts")),
        *(_package(packages[name]) for name in sorted(packages, key=str.lower)),
        *_system(libraries - owners.keys()),
        *((f"The GNU {name}", _kept(name)) for name in ("LGPL-3", "GPL-3", "LGPL-2.1")),
    ]
    return "\n\n".join(f"{RULE}\n{title}\n{RULE}\n\n{text}" for title, text in parts) + "\n"


def _python() -> str:
    folders = Path(sysconfig.get_path("stdlib")), Path(sys.base_prefix)  # The second on Windows.
    return _read(next(file for folder in folders for file in folder.glob("LICENSE.txt")))


def _package(package: metadata.Distribution) -> tuple[str, str]:
    files = [file for file in package.files or () if file.parts[0].endswith(".dist-info")]
    texts = [_read(Path(str(file.locate()))) for file in files if _LICENCE.search(file.name)]
    named = package.metadata.get_all("License-Expression") or package.metadata.get_all("License")
    return f"{package.name} {package.version}", "\n\n".join(texts or named or [])


def _system(libraries: set[Path]) -> Iterator[tuple[str, str]]:
    """Those taken from the builder’s system. Debian and Ubuntu keep a notice for each package."""
    names = {path.name for path in libraries if ".cpython-" not in path.name}
    if not names:
        return
    yield "Libraries from the system that this was built on", "\n".join(sorted(names))
    if shutil.which("dpkg-query"):
        question = ["dpkg-query", "--search", *(f"*/{name}" for name in names)]
        answer = subprocess.run(question, capture_output=True, text=True, check=False).stdout
        for package in sorted(set(re.findall(r"^([^\s:,]+)\S* /", answer, re.MULTILINE))):
            if (notice := Path("/usr/share/doc", package, "copyright")).is_file():
                yield package, _read(notice)


def _kept(name: str) -> str:
    """A text that the packages themselves leave out."""
    return _read(HERE / "licences" / f"{name}.txt")


def _read(file: Path) -> str:
    return file.read_text(encoding="utf-8", errors="replace").strip("\n")
