"""Every released name, member, parameter, field and flag is still offered."""

import json
import re

import pytest

from tests.fixtures import shapes
from tests.promises import surface
from tests.promises.unreleased import main


def each_section(name):
    sections = surface.sections((surface.FOLDER / name).read_text(encoding="utf-8"))
    return pytest.mark.parametrize(("heading", "lines"), sections.items(), ids=list(sections))


@each_section("released.txt")
def test_a_released_name_keeps_its_members(heading, lines):
    assert not list(surface.broken(lines, surface.reach(heading)))


@each_section("inputs.txt")
def test_a_command_or_character_accepts_all_that_it_did(heading, lines):
    released = json.loads("{" + ",".join(lines) + "}")
    assert not list(shapes.breaks(released, shapes.shape(surface.reach(heading), "")))


@each_section("command_line.txt")
def test_the_command_line_keeps_its_words(heading, lines, capsys):
    with pytest.raises(SystemExit):
        main([*heading.split()[1:], "--help"])
    assert set(lines) <= set(re.findall(r"[-\w]+", capsys.readouterr().out))


@pytest.mark.parametrize(
    ("today", "faults"),
    [
        (lambda a, b=1, *, c=2: None, []),
        (lambda a=0, b=1, new=0, c=2, **more: None, []),
        (lambda a, b=1: None, ["c is gone"]),
        (lambda a, new=0, b=1, *, c=2: None, ["b has moved"]),
        (lambda a, *, b=1, c=2: None, ["b is passed in another way"]),
        (lambda a, b, *, c=3: None, ["b has lost its default", "c has lost its default"]),
        (lambda a, b=1, *, c=2, new: None, ["new is new and required"]),
    ],
)
def test_the_comparison_tells_an_addition_from_a_break(today, faults):
    found = surface.broken(["__call__(a, b=1, *, c=2)", "member"], today)
    assert list(found) == [*(f"__call__: {fault}" for fault in faults), "member is gone"]
