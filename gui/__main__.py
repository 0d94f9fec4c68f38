"""``jokers-in``: the window, or one of the commands that need none."""

import sys
from collections.abc import Sequence

from gui.cli import run


def main(arguments: Sequence[str] | None = None) -> int:
    return run(sys.argv[1:] if arguments is None else arguments)


if __name__ == "__main__":
    sys.exit(main())
