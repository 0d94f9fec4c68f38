"""What can be typed after ``jokers-in``."""

import argparse
import re
from collections.abc import Callable, Sequence
from difflib import get_close_matches
from pathlib import Path
from typing import NoReturn

from engine.core.levels import Level
from engine.registry import GAMES
from engine.resources import version

COMMANDS = {
    "check": "summarise a campaign, setting, adventure or Markdown notes, or say what is wrong",
    "export": "write a campaign’s recap, or a picture of its table",
    "simulate": "let bots play, and print success rates and chip flow",
}
_LAST_PORT = 65535


class Failure(Exception):
    """A command that cannot be carried out, with the reason."""

    def __init__(self, message: str, status: int = 1) -> None:
        super().__init__(message)
        self.status = status


class _Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        raise Failure(f"{message} (see {self.prog} --help)", status=2)


def parse(words: Sequence[str]) -> argparse.Namespace:
    if words and words[0] in COMMANDS:
        command, *rest = words
        parser = _Parser(f"jokers-in {command}", description=f"{COMMANDS[command].capitalize()}.")
        {"check": _check, "export": _export, "simulate": _simulate}[command](parser)
        return parser.parse_args(rest, argparse.Namespace(command=command))
    parser = _window()
    if words and not Path(words[0]).suffix and not Path(words[0]).exists():
        for meant in get_close_matches(words[0].lower(), COMMANDS, 1):
            parser.error(f"there is no command “{words[0]}”: did you mean “{meant}”?")
    arguments = parser.parse_args(words, argparse.Namespace(command=None))
    if arguments.version:
        print(f"Jokers In {version()}")
        parser.exit()
    return arguments


def _window() -> _Parser:
    parser = _Parser(
        "jokers-in",
        usage="%(prog)s [FILE] [--phones [HOST:PORT]]\n       %(prog)s COMMAND ...",
        description="A card table for role-playing games played with ordinary cards.",
        epilog="commands, which need no display and each have a --help:\n"
        + "\n".join(f"  {name:10}  {what}" for name, what in COMMANDS.items()),
        formatter_class=argparse.RawDescriptionHelpFormatter,
    )
    parser.add_argument(
        "file", metavar="FILE", type=Path, nargs="?", help="a campaign to open, else the library"
    )
    parser.add_argument(
        "--phones",
        metavar="HOST:PORT",
        type=_address,
        nargs="?",
        const=("", None),
        help="put hands on phones, and print the address to join; port 0 picks a free one",
    )
    parser.add_argument("--version", action="store_true", help="show the version and exit")
    return parser


def _check(parser: _Parser) -> None:
    parser.add_argument("file", metavar="FILE", type=Path, help="it is only read")


def _export(parser: _Parser) -> None:
    add = parser.add_argument
    add("file", metavar="FILE", type=Path, help="the campaign")
    add("out", metavar="OUT", type=Path, help="a .md, .html or .pdf recap, or a .png of the table")
    add("--gm", action="store_true", help="add the secrets to a recap")
    add("--evening", metavar="N", type=_at_least(1), help="one evening, not the whole campaign")


def _simulate(parser: _Parser) -> None:
    add = parser.add_argument
    add("game", metavar="GAME", type=str.lower, choices=GAMES, help=", ".join(GAMES))
    add("--players", metavar="N", type=_at_least(1), help="default: 3, or in tales 1")
    add("--actions", metavar="N", type=_at_least(0), default=1000, help="default: %(default)s")
    add("--tales", metavar="N", type=_at_least(1), help="play a solo saga, in place of actions")
    add(
        "--level",
        type=str.lower,
        choices=[level.value for level in Level],
        help="of its Dealer; default: regular",
    )
    add("--adventure", metavar="FILE", type=Path, help="its first tale; else all are generated")
    add("--seed", metavar="N", type=int, help="to repeat a run; else one is picked and printed")
    add("--save", metavar="FILE", type=Path, help="save after every action, as the table does")
    add("--setting", metavar="NAME_OR_FILE", help="default: the game’s own")
    add(
        "--rule",
        metavar="SWITCH=POSITION",
        action="append",
        default=[],
        help="set a house rule; may be repeated",
    )


def _at_least(least: int) -> Callable[[str], int]:
    def number(word: str) -> int:
        if not word.strip().isdecimal() or int(word) < least:
            raise argparse.ArgumentTypeError(f"“{word}” is not a whole number of {least} or more")
        return int(word)

    return number


def _address(word: str) -> tuple[str, int]:
    match = re.fullmatch(r"([A-Za-z0-9.-]{1,63}):([0-9]{1,5})", word.strip())
    if not match or int(match[2]) > _LAST_PORT:
        raise argparse.ArgumentTypeError(
            f"“{word}” is not an address and a port, such as 192.168.1.5:8052; FILE goes first"
        )
    if not match[1].strip("0."):
        raise argparse.ArgumentTypeError(f"name the one address that phones use, not {match[1]}")
    return match[1], int(match[2])
