"""English for counts and lists, and round names in other scripts."""

import re
from collections.abc import Iterable

_TITLES = {
    *("brother", "sister", "father", "mother", "aunt", "uncle"),
    *("old", "young", "big", "little", "the"),
    *("sir", "dame", "lady", "lord", "mr", "mrs", "ms", "miss", "dr", "captain", "professor"),
}

# Hebrew, Arabic and the other scripts that are written from the right, with their joiners.
_LETTER = r"[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc\U00010800-\U00010fff\U0001e800-\U0001efff]"
_NAME = rf"{_LETTER}+(?:[ '’\"\u200c\u200d-]+{_LETTER}+)*"
_QUOTATION = rf"(?<=“){_LETTER}[^”A-Za-z]*(?=”)"
_FROM_THE_RIGHT = re.compile(f"{_QUOTATION}|{_NAME}")
_ENGLISH_WORD = re.compile(r"\b[A-Za-z]+")
_MARK, _ISOLATE = "\N{LRM}", "\N{RLI}{}\N{PDI}"


def counted(count: int, noun: str) -> str:
    """
    >>> counted(1, "chip"), counted(3, "chip")
    ('1 chip', '3 chips')
    """
    return f"{count} {noun}" if count == 1 else f"{count} {noun}s"


def capitalised(text: str) -> str:
    """
    >>> capitalised("the Bandit gang")
    'The Bandit gang'
    """
    return text[:1].upper() + text[1:]


def sentence(text: str) -> str:
    """
    >>> sentence("Ada fails"), sentence("Who goes first?")
    ('Ada fails.', 'Who goes first?')
    """
    return text if text.endswith((*".!?…", ".”", "!”", "?”")) else f"{text}."


def shortened(text: str, longest: int) -> str:
    """
    >>> shortened("The long goodbye", 10)
    'The long…'
    """
    return text if len(text) <= longest else f"{text[: longest - 1].rstrip()}…"


def savable(typed: str) -> str:
    """Half of a surrogate pair, as a clipboard can hold, could never be saved."""
    return typed.encode(errors="replace").decode().strip()


def printable(line: str) -> str:
    """A name in somebody else's file must not be able to send codes to the terminal."""
    return "".join(" " if ord(c) < 32 or 127 <= ord(c) < 160 else c for c in line)


def left_to_right(text: str) -> str:
    """For showing, never for saving: unseen marks keep a name from turning its sentence round.

    A line that is itself in Hebrew or Arabic still reads from the right, as a whole.
    """
    if not _FROM_THE_RIGHT.search(text):
        return text
    return "\n".join(map(_isolated, text.split("\n")))


def _isolated(line: str) -> str:
    foreign, english = " ".join(_FROM_THE_RIGHT.findall(line)).split(), _ENGLISH_WORD.findall(line)
    if not foreign:
        return line
    # English names in a Hebrew sentence have capitals, while an English sentence has small words.
    if any(map(str.islower, english)) or len(english) >= len(foreign):
        return _MARK + _FROM_THE_RIGHT.sub(_ISOLATE.format(r"\g<0>"), line)
    return _MARK + _ISOLATE.format(line)


def short_name(name: str) -> str:
    """
    >>> short_name("Bo Tanner"), short_name("Brother Tam"), short_name("Sister")
    ('Bo', 'Tam', 'Sister')
    >>> short_name("Big Tom"), short_name("Dr. J. Featherstone")
    ('Tom', 'Featherstone')
    """
    words = (word for word in name.split() if not word.endswith("."))
    return next((word for word in words if word.lower() not in _TITLES), name)


def listed(words: Iterable[str], joiner: str = "and") -> str:
    """
    >>> listed(["Ada", "Bo", "Cy"])
    'Ada, Bo and Cy'
    """
    *most, last = list(words) or [""]
    return f"{', '.join(most)} {joiner} {last}" if most else last
