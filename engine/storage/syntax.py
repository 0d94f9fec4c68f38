"""From bytes, as any editor saved them, to plain JSON that is within the limits."""

import codecs
import json
import re
from typing import Any

from pydantic_core import from_json

from engine.storage import limits

_TOKEN = re.compile(rb'("[^"\\]*+(?:\\.[^"\\]*+)*+")(\s*+:)?|([{\[])|[}\]]')
_PLACE = re.compile(r"(.*) at line (\d+) column (\d+)", re.S)
_LISTS = ("journal", "pictures")

_SIGNATURES = {
    b"%PDF": "a PDF",
    b"PK\x03\x04": "a zip archive or an office document",
    b"\x89PNG": "a picture",
    b"\xff\xd8\xff": "a picture",
    b"{\\rtf": "rich text",
    b"<": "a web page or XML",
}
_CAUSES = {
    "trailing comma": "there is a comma too many before the closing bracket",
    "EOF": "the file ends too soon, so it was cut short or a bracket or quote is not closed",
    "key must be a string": "a key in double quotes should come here",
    "expected `,`": "a comma or a closing bracket is missing before this",
    "expected `:`": "a colon should follow the key",
    "expected value": "a value should come here, and text needs double quotes",
    "expected ident": "text needs double quotes",
    "control character": "a quote is not closed, or a line break in text is not written as \\n",
    "invalid escape": "a backslash in text should be doubled",
    "invalid unicode": "this is not UTF-8 text; save the file as UTF-8",
    "trailing characters": "there is more after the last closing bracket",
    "recursion limit": f"brackets are nested more than {limits.DEPTH} deep",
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
    data = _as_utf8(data)
    if not data or data.isspace():
        raise Unreadable("is empty")
    if limits.marks(data) > limits.MARKS:
        raise Unreadable("holds more values than the limit allows")
    try:
        value = from_json(data, allow_inf_nan=False)
    except ValueError as error:
        raise Unreadable(_explain(str(error), data)) from error
    _scan(data)
    return value


def _as_utf8(data: bytes) -> bytes:
    encoding = json.detect_encoding(data)
    if encoding.startswith("utf-8"):
        return data.removeprefix(codecs.BOM_UTF8)
    try:
        return data.decode(encoding).encode()
    except UnicodeError as error:
        raise Unreadable("is not a text file, or has been cut short") from error


def _explain(message: str, data: bytes) -> str:
    found = _PLACE.fullmatch(message)
    if found is None:
        return f"is not JSON: {message}"
    cause = next((ours for theirs, ours in _CAUSES.items() if theirs in found[1]), found[1])
    line, column = int(found[2]), int(found[3])
    if not found[1].startswith(("EOF", "invalid", "control")):
        start = _line_start(data, line) + max(column - 1, 0)
        culprit = data[start : start + 4].decode(errors="replace")[:1]
        cause = next((why for marks, why in _STRAYS.items() if culprit in set(marks)), cause)
    return f"is not valid JSON at line {line}, column {column}: {cause}"


def _line_start(data: bytes, line: int) -> int:
    before = re.compile(rb"(?:[^\n]*+\n){%d}+" % (line - 1)).match(data)
    return before.end() if before else 0


def _scan(data: bytes) -> None:
    """Refuse what the parser lets by: a key given twice, and anything past a limit."""
    nest: list[tuple[int, set[str]]] = []
    part = ""
    for token in _TOKEN.finditer(data):
        start, end = token.span()
        if token.lastindex == 3:
            nest.append((start, set()))
            if len(nest) > limits.DEPTH:
                raise _fault(data, start, _CAUSES["recursion limit"])
        elif token.lastindex is None:
            start = nest.pop()[0]
            is_part = end - start > limits.PART_MARKS and len(nest) == 1 + (part in _LISTS)
            if is_part and limits.marks(data[start:end]) > limits.PART_MARKS:
                raise _fault(data, start, "this part holds more values than the limit allows")
        elif end - start > limits.TEXT_BYTES:
            if part != "pictures" or end - start > limits.PICTURE_BYTES:
                what = "picture" if part == "pictures" else "text"
                raise _fault(data, start, f"this {what} is longer than the limit allows")
        elif token.lastindex == 2:
            key, keys = from_json(token[1]), nest[-1][1]
            if key in keys:
                raise _fault(data, start, f"the key “{key[:40]}” is given twice")
            keys.add(key)
            if len(keys) > limits.KEYS:
                raise _fault(data, start, f"there are more than {limits.KEYS:,} keys together")
            if len(nest) == 1:
                part = key


def _fault(data: bytes, offset: int, cause: str) -> Unreadable:
    line = data.count(b"\n", 0, offset) + 1
    return Unreadable(f"has a fault at line {line}: {cause}")
