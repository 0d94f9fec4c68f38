"""What checking the phones’ page takes: Chromium, Node, ESLint and tsc."""

import shutil
import subprocess
import sys
from pathlib import Path

import system_packages
from console import LaunchError, say
from system_packages import Package

FOLDER = "packaging/javascript"
_MODULES = f"{FOLDER}/node_modules"
LINTERS = (
    [
        "node",
        f"{_MODULES}/eslint/bin/eslint.js",
        "-c",
        f"{FOLDER}/eslint.config.js",
        "assets/phones",
    ],
    ["node", f"{_MODULES}/typescript/bin/tsc", "-p", FOLDER],
)

_BROWSERS = (
    "chromium",
    "chromium-browser",
    "google-chrome",
    "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
    "C:/Program Files/Google/Chrome/Application/chrome.exe",
)


def browser() -> str | None:
    return next(filter(None, map(shutil.which, _BROWSERS)), None)


def ensure_browser() -> None:
    if not browser():
        _install(Package("chromium", "chromium", "chromium"), "The phones’ tests need Chromium.")


def ensure_linters(checkout: Path) -> None:
    if not shutil.which("npm"):  # Each system’s package of it brings Node.
        _install(Package("npm", "npm", "npm"), "The page’s linters need Node and npm.")
    wanted, receipt = (
        (checkout / FOLDER / "package.json").read_bytes(),
        checkout / _MODULES / ".for",
    )
    if receipt.exists() and receipt.read_bytes() == wanted:
        return
    say("Installing the page’s linters.")
    npm = shutil.which("npm") or "npm"  # Windows needs its suffix.
    options = "--no-package-lock", "--ignore-scripts", "--include=dev", "--no-audit", "--no-fund"
    if subprocess.call([npm, "install", *options], cwd=checkout / FOLDER):
        raise LaunchError("Installing the page’s linters failed.")
    receipt.write_bytes(wanted)


def _install(package: Package, problem: str) -> None:
    if sys.platform != "linux":
        raise LaunchError(f"{problem} Install what is missing, and try again.")
    system_packages.install([package], problem)
