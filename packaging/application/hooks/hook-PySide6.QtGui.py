"""PyInstaller's own hook, less the plugins that bring in what is never used."""

import re
from pathlib import Path

from PyInstaller.utils.hooks.qt import add_qt6_dependencies

UNUSED = re.compile(
    r"virtualkeyboard"  # It is under the GPL alone, and needs all of Qt Quick.
    r"|qpdf|qgtk3|qtiff|qtga|qwbmp"
    r"|qeglfs|qlinuxfb|qminimal|qvkkhr|qvnc|egldeviceintegrations|[\\/]generic$"  # For kiosks.
)

hiddenimports, plugins, datas = add_qt6_dependencies(__file__)
binaries = [(file, to) for file, to in plugins if not UNUSED.search(f"{Path(file).name} {to}")]
