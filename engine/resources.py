"""Where the shipped assets and samples are, installed or in a checkout."""

from pathlib import Path

_PACKAGE = Path(__file__).resolve().parent
_ROOT = _PACKAGE / "_data" if (_PACKAGE / "_data").is_dir() else _PACKAGE.parent

ASSETS = _ROOT / "assets"
SAMPLES = _ROOT / "saves"
NOTICES = _ROOT / "NOTICES.txt"
"""The licences of all that the self-contained application holds. Only it has this file."""


def version() -> str:
    # Both are slow to import, and seldom wanted.
    import tomllib
    from importlib import metadata

    project = _PACKAGE.parent / "pyproject.toml"
    if project.is_file():
        return str(tomllib.loads(project.read_text(encoding="utf-8"))["project"]["version"])
    return metadata.version("jokers-in")
