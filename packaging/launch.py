"""Run Jokers In from a checkout, installing whatever it needs first.

python packaging/launch.py [ARGS]              the application, as `jokers-in ARGS`
python packaging/launch.py test                the linters, then the tests
python packaging/launch.py test PYTEST_ARGS    only pytest, from the checkout's root
python packaging/launch.py build [ARGS]        the self-contained application, by PyInstaller
"""

import sys

# Old Pythons must get this far, so this file keeps to syntax that they can parse.
if sys.version_info < (3, 11):  # noqa: UP036
    sys.exit(f"Jokers In needs Python 3.11 or later, and this is {sys.version.split()[0]}.")

import os
import subprocess
from pathlib import Path

import page_tools
import qt_libraries
from console import LaunchError, say
from environment import Environment

CHECKOUT = Path(__file__).resolve().parent.parent
LINTERS = (["ruff", "check"], ["ruff", "format", "--check"], ["mypy"], ["lint-imports"])
INTERRUPTED = 130


def opens_window(args: list[str]) -> bool:
    if args and args[0] in {"check", "export", "simulate"}:
        return False
    return {"-h", "--help", "--version"}.isdisjoint(args)


def run_application(environment: Environment, args: list[str]) -> int:
    if sys.platform == "linux" and not opens_window(args):
        os.environ["QT_QPA_PLATFORM"] = "offscreen"
    prepare(environment)
    # -P keeps the caller's folder off the import path, where its files could shadow ours.
    command = [environment.program("python"), "-P", "-m", "gui", *args]
    if sys.platform != "win32":
        os.execv(command[0], command)
    return subprocess.call(command)


def run_tests(environment: Environment, pytest_args: list[str]) -> int:
    os.environ["QT_QPA_PLATFORM"] = "offscreen"
    os.environ.pop("PYTHONDONTWRITEBYTECODE", None)  # Or each child process compiles everything.
    prepare(environment, "dev")

    def passes(tool: str, *args: str) -> bool:
        say(" ".join(["$", tool, *args]))
        program = tool if tool == "node" else environment.program(tool)
        return subprocess.call([program, *args], cwd=environment.checkout) == 0

    page_tools.ensure_browser()
    linters: list[list[str]] = []
    if not pytest_args:
        page_tools.ensure_linters(environment.checkout)
        linters = [*LINTERS, *page_tools.LINTERS]
    failed = [" ".join(linter) for linter in linters if not passes(*linter)]
    if failed:
        say(f"Failed: {', '.join(failed)}. The tests still run.")
    return 0 if passes("pytest", "-n", "auto", *pytest_args) and not failed else 1


def run_build(environment: Environment, pyinstaller_args: list[str]) -> int:
    site_packages = environment.ensure("build", "sound")
    if sys.platform == "linux":  # Only libraries that are on this machine can be bundled.
        for part in qt_libraries.BUNDLED:
            qt_libraries.ensure(site_packages, part)
    spec = str(environment.checkout / "packaging" / "application" / "jokers-in.spec")
    command = [environment.program("pyinstaller"), "--noconfirm", *pyinstaller_args, spec]
    return subprocess.call(command)


def prepare(environment: Environment, *extras: str) -> None:
    # Chosen first, so that nobody waits for a download only to hear that there is no display.
    plugin = qt_libraries.platform_plugin(os.environ) if sys.platform == "linux" else None
    site_packages = environment.ensure(*extras)
    if plugin:
        qt_libraries.ensure(site_packages, plugin)


def main(args: list[str]) -> int:
    environment = Environment(CHECKOUT)
    try:
        if args[:1] == ["test"]:
            return run_tests(environment, args[1:])
        if args[:1] == ["build"]:
            return run_build(environment, args[1:])
        return run_application(environment, args)
    except (LaunchError, OSError) as error:
        say(f"Jokers In cannot start. {error}")
        return 1
    except KeyboardInterrupt:
        say("Interrupted.")
        return INTERRUPTED


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
