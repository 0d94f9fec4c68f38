"""Installing Linux packages where that needs no password, and otherwise saying how to."""

import os
import shutil
import subprocess
import sys
from collections.abc import Iterable
from typing import NamedTuple

from console import LaunchError, say


class Package(NamedTuple):
    """One package, by its name on Debian and Ubuntu, on Fedora and on Arch."""

    apt: str
    dnf: str
    pacman: str


def install(packages: Iterable[Package], problem: str) -> None:
    """Install the packages that solve `problem`, or raise with the line that would."""
    commands = _commands(set(packages))
    if not commands:
        raise LaunchError(f"{problem} Install what is missing with your package manager.")
    as_root = _as_root()
    line = " && ".join(" ".join(c if as_root == [] else ["sudo", *c]) for c in commands)
    if as_root is None:
        raise LaunchError(f"{problem} Run this, then try again:\n  {line}")
    say(f"{problem} Running: {line}")
    # Only the last command counts: one stale source fails an update, yet rarely the install.
    statuses = [_run([*as_root, *command]) for command in commands]
    if statuses[-1]:
        raise LaunchError(f"{problem} This failed; get it to work, then try again:\n  {line}")


def _commands(packages: set[Package]) -> list[list[str]]:
    if shutil.which("apt-get"):
        names = sorted({package.apt for package in packages})
        return [["apt-get", "update"], ["apt-get", "install", "-y", *names]]
    if shutil.which("dnf"):
        return [["dnf", "install", "-y", *sorted({package.dnf for package in packages})]]
    if shutil.which("pacman"):
        names = sorted({package.pacman for package in packages})
        return [["pacman", "-S", "--needed", "--noconfirm", *names]]
    return []


def _as_root() -> list[str] | None:
    """What to put before a command to run it as root, or None if that takes a password."""
    if sys.platform != "win32" and os.geteuid() == 0:
        return []
    if shutil.which("sudo"):
        trial = subprocess.run(["sudo", "-n", "true"], capture_output=True, check=False)
        if trial.returncode == 0:
            return ["sudo", "-n"]
    return None


def _run(command: list[str]) -> int:
    unattended = os.environ | {"DEBIAN_FRONTEND": "noninteractive"}
    return subprocess.call(command, env=unattended, stdin=subprocess.DEVNULL, stdout=sys.stderr)
