"""What was chosen for the last practice."""

from gui.preferences import preferences

_JUDGING = "practice/judging"


def is_judging() -> bool:
    return bool(preferences().store.value(_JUDGING, True, bool))


def remember_judging(wanted: bool) -> None:
    preferences().store.setValue(_JUDGING, wanted)


def recall(game: str, choice: str) -> str:
    return str(preferences().store.value(f"practice/{game}/{choice}", ""))


def remember(game: str, **choices: str) -> None:
    for choice, value in choices.items():
        preferences().store.setValue(f"practice/{game}/{choice}", value)
