"""What is in ``__all__`` today is promised from now on, so it is written out here."""

from importlib import import_module

import pytest

EXPORTS = {
    "engine": """
        DEALER Campaign Card Chip ChipsMoved Command Entry Event Level Moved Offer Outcome Refused
        Result Settled Sheet Shuffled StorageError Suit Swept Told Turned View Viewer load
        parse_cards redact save
    """,
    "engine.games.fistful": """
        Adversary Character Extra Gang Hand Named Person Rival Thing best_hand task_total
    """,
    "engine.games.draw": "Character Hand best_hand",
    "engine.games.cards_rpg": "Calling CardPlaying Character Rated Stance card_value",
}


@pytest.mark.parametrize("package", EXPORTS)
def test_a_package_exports_these_names(package):
    module, names = import_module(package), EXPORTS[package].split()
    assert sorted(module.__all__) == sorted(names)
    assert [name for name in names if not hasattr(module, name)] == []
