"""How the launcher speaks: on standard error, leaving standard output to the application."""

import sys


class LaunchError(Exception):
    """What stopped the launch and what to do about it, in words for the user."""


def say(message: str) -> None:
    print(message, file=sys.stderr, flush=True)
