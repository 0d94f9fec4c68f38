"""English for counts and lists."""

from collections.abc import Iterable

_TITLES = {
    *("brother", "sister", "father", "mother", "aunt", "uncle"),
    *("old", "young", "big", "little", "the"),
    *("sir", "dame", "lady", "lord", "mr", "mrs", "ms", "miss", "dr", "captain", "professor"),
}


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


def savable(typed: str) -> str:
    """Half of a surrogate pair, as a clipboard can hold, could never be saved."""
    return typed.encode(errors="replace").decode().strip()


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
