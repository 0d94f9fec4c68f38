"""From bytes, as any editor saved them, to plain JSON that is within the limits."""

import json
from collections import Counter
from itertools import chain
from typing import Any, NoReturn

from engine.content import limits

_LISTS = ("journal", "pictures")
"""In these, each item is a part of its own."""
_TOO_DEEP = f"brackets are nested more than {limits.DEPTH} deep"
_CUT_SHORT = "the file ends too soon, so it was cut short or a bracket or quote is not closed"

_SIGNATURES = {
    b"%PDF": "a PDF",
    b"PK\x03\x04": "a zip archive or an office document",
    b"\x89PNG": "a picture",
    b"\xff\xd8\xff": "a picture",
    b"{\\rtf": "rich text",
    b"<": "a web page or XML",
}
_CAUSES = {
    "Expecting property": "a key in double quotes should come here",
    "Expecting ','": "a comma or a closing bracket is missing before this",
    "Expecting ':'": "a colon should follow the key",
    "Expecting value": "a value should come here, and text needs double quotes",
    "Invalid control": "a quote is not closed, or a line break in text is not written as \\n",
    "Invalid \\": "a backslash in text should be doubled",
    "Unterminated": _CUT_SHORT,
    "Extra data": "there is more after the last closing bracket",
}
_STRAYS = {
    "`": "take out the ``` lines around the JSON",
    "/#": "JSON has no comments",
    "“”„‘’'": 'only straight double quotes (") will do',
    "\u00a0": "this is a no-break space; type an ordinary one",
}


class Unreadable(Exception):
    """Its message completes a sentence that starts with the file's name."""


def parse_json(data: bytes) -> Any:
    if len(data) > limits.FILE_BYTES:
        raise Unreadable(f"is larger than the limit of {limits.FILE_BYTES >> 20} MB")
    for signature, kind in _SIGNATURES.items():
        if data.startswith(signature):
            raise Unreadable(f"is {kind}, not a Jokers In file")
    if limits.marks(data) > limits.MARKS:
        raise Unreadable("holds more values than the limit allows")
    try:
        value = json.loads(data, object_pairs_hook=_object, parse_constant=_constant)
        _check_parts(value)
    except json.JSONDecodeError as error:
        if not error.doc.strip():
            raise Unreadable("is empty") from error
        place = f"line {error.lineno}, column {error.colno}"
        raise Unreadable(f"is not valid JSON at {place}: {_cause(error)}") from error
    except UnicodeDecodeError as error:
        raise Unreadable("is cut short or is not UTF-8 text; save the file as UTF-8") from error
    except UnicodeEncodeError as error:
        half = ascii(error.object[error.start]).strip("'")
        raise Unreadable(f"is not valid JSON: {half} is only half of a character") from error
    except RecursionError as error:
        raise Unreadable(f"has a fault: {_TOO_DEEP}") from error
    except ValueError as error:
        raise Unreadable("has a fault: a number has too many digits") from error
    return value


def _object(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    if len(pairs) > limits.KEYS:
        raise Unreadable(f"has a fault: there are more than {limits.KEYS:,} keys together")
    if len(found := dict(pairs)) < len(pairs):
        [(key, _)] = Counter(key for key, _ in pairs).most_common(1)
        raise Unreadable(f"has a fault: the key “{_shown(key)}” is given twice")
    return found


def _constant(word: str) -> NoReturn:
    raise Unreadable(f"is not valid JSON: {word} is not a number")


def _cause(error: json.JSONDecodeError) -> str:
    before, culprit = error.doc[: error.pos].rstrip()[-1:], error.doc[error.pos : error.pos + 1]
    if not culprit:
        return _CUT_SHORT
    if before + culprit in (",]", ",}") or "trailing comma" in error.msg:
        return "there is a comma too many before the closing bracket"
    strays = (why for marks, why in _STRAYS.items() if culprit in marks)
    causes = (ours for theirs, ours in _CAUSES.items() if error.msg.startswith(theirs))
    return next(chain(strays, causes), error.msg)


def _check_parts(document: Any) -> None:
    for name, part in document.items() if isinstance(document, dict) else [("the top", document)]:
        _weigh(name, "the top", depth=1)
        _weigh(part, name, depth=2)


def _weigh(value: Any, part: str, depth: int) -> int:
    """How many marks it takes to write a value. Refuses one that is past a limit."""
    if isinstance(value, str):
        if len(value.encode()) > (
            limits.PICTURE_BYTES if part == "pictures" else limits.TEXT_BYTES
        ):
            what = "picture" if part == "pictures" else "text"
            raise _fault(part, f"a {what} is longer than the limit allows")
        return 2
    if not isinstance(value, (dict, list)):
        return 0
    if depth > limits.DEPTH:
        raise _fault(part, _TOO_DEEP)
    marks = 1
    for item in chain(value, value.values()) if isinstance(value, dict) else value:
        marks += 1 + _weigh(item, part, depth + 1)
        if marks > limits.PART_MARKS and not (depth == 2 and part in _LISTS):
            raise _fault(part, "it holds more values than the limit allows")
    return marks


def _fault(part: str, cause: str) -> Unreadable:
    return Unreadable(f"has a fault at {_shown(part)}: {cause}")


def _shown(key: str) -> str:
    """Short, on one line, and with no codes for the terminal."""
    return repr(key[:40])[1:-1]
