"""PyInstaller's recipe. `python packaging/launch.py build` follows it."""

import shutil
import sys
import tomllib
from collections.abc import Iterator
from importlib.metadata import packages_distributions
from pathlib import Path

from PyInstaller.utils.hooks import collect_data_files
from PySide6.QtCore import Qt
from PySide6.QtGui import QImage

HERE = Path(SPECPATH)
ROOT = HERE.parents[1]
ICON = ROOT / "assets" / "icon.png"
PROJECT = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["project"]
IDENTIFIER = "app.jokersin.JokersIn"

sys.path.append(str(HERE))
from notices import notices  # noqa: E402


def own_modules() -> Iterator[str]:
    """Every one, since games, front ends and commands are imported by name."""
    for package in ("engine", "gui"):
        for file in (ROOT / package).rglob("*.py"):
            yield ".".join(file.relative_to(ROOT).with_suffix("").parts).removesuffix(".__init__")


def font_packages() -> list[str]:
    return [
        package
        for package, (distribution, *_) in packages_distributions().items()
        if distribution.lower().startswith("font")
    ]


def data() -> Iterator[tuple[Path | str, str]]:
    yield from ((ROOT / folder, f"engine/_data/{folder}") for folder in ("assets", "saves"))
    yield ROOT / "pyproject.toml", "."
    for package in font_packages():
        yield from collect_data_files(package)


def write_notices() -> tuple[str, str, str]:
    def sources(*entries: tuple[str, str | None, str]) -> list[Path]:
        return [Path(source) for _, source, kind in entries if source and kind != "SYMLINK"]

    modules = sources(*analysis.scripts, *analysis.pure, *analysis.datas)
    path = Path(workpath) / "NOTICES.txt"
    path.write_text(notices(modules, sources(*analysis.binaries)), encoding="utf-8")
    return f"engine/_data/{path.name}", str(path), "DATA"


def icon(suffix: str, pixels: int) -> str:
    path = str(Path(workpath) / f"icon.{suffix}")
    image = QImage(str(ICON)).scaledToWidth(pixels, Qt.TransformationMode.SmoothTransformation)
    if not image.save(path):
        sys.exit(f"{path} cannot be written.")
    return path


def program(name: str, **options: object) -> EXE:
    return EXE(modules, analysis.scripts, exclude_binaries=True, name=name, **options)


def folder(*programs: EXE) -> COLLECT:
    return COLLECT(*programs, analysis.binaries, analysis.datas, name="jokers-in")


analysis = Analysis(
    [str(HERE / "start.py")],
    pathex=[str(ROOT)],
    hiddenimports=[*own_modules(), *font_packages(), "PySide6.QtMultimedia"],
    datas=[(str(source), place) for source, place in data()],
    hookspath=[str(HERE / "hooks")],
    # The libraries mention these, and the checkout's environment may have them.
    excludes=[
        "curses",
        "hypothesis",
        "mypy",
        "pytest",
        "readline",
        "rich",
        "setuptools",
        "tkinter",
    ],
)
analysis.datas = [
    entry for entry in analysis.datas if not entry[0].endswith(".qm")
]  # Translations.
analysis.datas.append(write_notices())
modules = PYZ(analysis.pure)

if sys.platform == "win32":
    # A program there has a console or has none, so the window and the commands get one each.
    ico = icon("ico", 256)
    folder(program("Jokers In", console=False, icon=ico), program("jokers-in", icon=ico))
elif sys.platform == "darwin":
    campaigns = {
        "CFBundleTypeName": "Campaign",
        "CFBundleTypeRole": "Editor",
        "LSHandlerRank": "Alternate",
        "LSItemContentTypes": ["public.json"],
    }
    BUNDLE(
        folder(program("jokers-in", console=False)),
        name="Jokers In.app",
        icon=icon("icns", 512),
        bundle_identifier=IDENTIFIER,
        version=PROJECT["version"],
        info_plist={"CFBundleDocumentTypes": [campaigns]},
    )
else:
    built = Path(folder(program("jokers-in")).name)
    shutil.copy(HERE / "add-to-menu", built)
    for source, place in (
        (HERE / "jokers-in.desktop", "applications/jokers-in.desktop"),
        (HERE / f"{IDENTIFIER}.metainfo.xml", f"metainfo/{IDENTIFIER}.metainfo.xml"),
        (ICON, "icons/hicolor/512x512/apps/jokers-in.png"),
    ):
        (target := built / "share" / place).parent.mkdir(parents=True)
        shutil.copy(source, target)
