import runpy
from pathlib import Path

import numpy
import pytest
import segno

notices = runpy.run_path(str(Path(__file__).parents[2] / "packaging/application/notices.py"))[
    "notices"
]


@pytest.mark.slow
def test_a_build_has_the_licences_of_what_is_in_it_and_of_nothing_else():
    text = notices([Path(segno.__file__)], [Path(numpy._core._multiarray_umath.__file__)])
    for words in (
        "PYTHON SOFTWARE FOUNDATION LICENSE",
        "GNU LESSER GENERAL PUBLIC LICENSE",
        "SIL OPEN FONT LICENSE",
        "Lars Heuer",
        "NumPy Developers",
    ):
        assert words in text
    assert "pytest" not in text


@pytest.mark.parametrize("library", ["libreadline.so.8", "Qt6VirtualKeyboard.dll"])
def test_a_part_under_the_gpl_alone_stops_the_build(library):
    with pytest.raises(SystemExit, match=library):
        notices([], [Path(library)])
