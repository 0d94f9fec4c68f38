"""The checkout's `.venv`: made once, then left alone until it is out of date or damaged."""

import hashlib
import importlib.util
import json
import os
import platform
import re
import subprocess
import sys
import sysconfig
from dataclasses import asdict, dataclass
from pathlib import Path

import system_packages
from console import LaunchError, say

CONSTRAINTS = "packaging/constraints.txt"
NEWEST_PYTHON = 3, 15
"""The last that the constraints have wheels for. A later one gets the newest packages."""

_MISSING = re.compile(r"(?:No matching distribution found for|for your environment:)\s+([\w.-]+)")
_LAST_LINES = 8


@dataclass(frozen=True)
class Receipt:
    """What the last finished installation left behind. A half-made environment has none."""

    site_packages: str
    contents: list[str]
    requirements: str
    extras: list[str]


class Environment:
    def __init__(self, checkout: Path) -> None:
        self.checkout = checkout
        self.folder = checkout / ".venv"
        self._receipt_file = self.folder / "receipt.json"

    def program(self, name: str) -> str:
        if sys.platform == "win32":
            return str(self.folder / "Scripts" / f"{name}.exe")
        return str(self.folder / "bin" / name)

    def ensure(self, *extras: str) -> Path:
        """Bring the environment up to date, and return its site-packages folder."""
        requirements = self._requirements()
        receipt = self._receipt_if_intact()
        if receipt is None:
            self._create()
        elif receipt.requirements == requirements and set(extras) <= set(receipt.extras):
            return Path(receipt.site_packages)
        wanted = sorted({*extras, *(receipt.extras if receipt else ())})
        self._install(wanted)
        site_packages = self._site_packages()
        receipt = Receipt(str(site_packages), _contents(site_packages), requirements, wanted)
        self._receipt_file.write_text(json.dumps(asdict(receipt)))
        return site_packages

    def _requirements(self) -> str:
        files = (self.checkout / name for name in ("pyproject.toml", CONSTRAINTS))
        return hashlib.sha256(b"".join(file.read_bytes() for file in files)).hexdigest()

    def _receipt_if_intact(self) -> Receipt | None:
        try:
            receipt = Receipt(**json.loads(self._receipt_file.read_text()))
            site_packages = self._site_packages()
            complete = set(receipt.contents) <= set(_contents(site_packages))
        except (OSError, ValueError, TypeError, LaunchError):
            return None
        # The path changes when the checkout moves, or the Python underneath is upgraded.
        return receipt if complete and receipt.site_packages == str(site_packages) else None

    def _site_packages(self) -> Path:
        """Asked of the environment's own Python, which also shows that it still runs."""
        question = "import sysconfig; print(sysconfig.get_path('platlib'))"
        command = [self.program("python"), "-I", "-X", "utf8", "-c", question]
        answer = subprocess.run(command, capture_output=True, check=False)
        if answer.returncode:
            raise LaunchError(f"The Python in {self.folder} does not run.")
        return Path(os.fsdecode(answer.stdout.strip()))

    def _create(self) -> None:
        if self.folder.is_symlink():  # `venv --clear` would empty whatever it points to
            raise LaunchError(f"{self.folder} is a link. Remove it and try again.")
        if importlib.util.find_spec("ensurepip") is None:  # Debian ships it separately
            debian = f"python3.{sys.version_info.minor}-venv"
            package = system_packages.Package(debian, "python3-libs", "python")
            system_packages.install([package], "Python's ensurepip module is missing.")
        say(f"Making an environment in {self.folder}")
        self.folder.mkdir(exist_ok=True)
        self._run([sys.executable, "-m", "venv", "--clear", str(self.folder)], "Making it failed")

    def _install(self, extras: list[str]) -> None:
        say("Installing packages. This needs the internet, and may take a few minutes.")
        pip = [self.program("python"), "-I", "-m", "pip", "--disable-pip-version-check"]
        project = f".[{','.join(extras)}]" if extras else "."
        pins = ["-c", CONSTRAINTS] if sys.version_info[:2] <= NEWEST_PYTHON else []
        options = "--only-binary=:all:", *pins  # Building from source would need a compiler.
        self._run([*pip, "install", *options, "-e", project], "Installing packages failed")

    def _run(self, command: list[str], failure: str) -> None:
        result = subprocess.run(
            command,
            cwd=self.checkout,
            stdin=subprocess.DEVNULL,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            check=False,
        )
        if result.returncode:
            log = self.folder / "install.log"
            log.write_bytes(result.stdout)
            cause = _cause(result.stdout.decode(errors="replace"))
            raise LaunchError(f"{failure}: {cause}\nThe full output is in {log}")


def _contents(site_packages: Path) -> list[str]:
    return sorted(path.name for path in site_packages.iterdir() if path.name != "__pycache__")


def _cause(output: str) -> str:
    """What pip’s output comes down to. Its own summary blames a conflict for a missing wheel."""
    if "after connection broken by" in output and "No matching distribution" in output:
        return "the package index cannot be reached. Check the internet connection."
    if missing := _MISSING.search(output):
        python = f"Python {platform.python_version()} on {sysconfig.get_platform()}"
        return f"there is no ready-made {missing[1]} for {python}. Try an earlier Python."
    exceptions: list[str] = re.findall(r"^\s*[\w.]*Error: (.+)", output, re.MULTILINE)
    complaints: list[str] = re.findall(r"^\s*ERROR: (.+)", output, re.MULTILINE)
    ending = "\n".join(output.strip().splitlines()[-_LAST_LINES:])
    return [*exceptions[-1:], *complaints, ending or "it stopped and printed nothing."][0].strip()
