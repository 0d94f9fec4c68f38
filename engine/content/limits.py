"""How much a file may hold. All are far above real use, and keep a refusal quick and small."""

from engine.content.pictures import LARGEST_PICTURE, MEGABYTE

FILE_BYTES = 128 * MEGABYTE
DEPTH = 32
KEYS = 10_000
"""In one object."""
TEXT_BYTES = MEGABYTE // 4
"""One string as it is written, which leaves room for the longest text with every letter escaped."""
PICTURE_BYTES = LARGEST_PICTURE * 3 // 2
"""One picture as it is written, in base 64."""
ENTRIES = 300_000

NOTES_BYTES = 16 * MEGABYTE
"""With any pictures that an export has written into the text, which the next two leave out."""
NOTES_LETTERS = 500_000
NOTES_LINES = 10_000

# Memory goes on values rather than on bytes, and punctuation counts them without parsing.
MARKS = 10_000_000
PART_MARKS = 400_000
"""In one journal entry, or in any other part of the file."""
MARGIN = 100_000
"""The bytes and marks that saving leaves for what it does not count, such as the cover."""


def marks(data: bytes) -> int:
    return len(data) - len(data.translate(None, b'{}[],:"'))
