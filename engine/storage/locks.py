"""One window to a campaign. The system frees a lock when its process ends, however it ends."""

from contextlib import ExitStack
from pathlib import Path

from filelock import FileLock, Timeout

from engine.content.errors import InUse
from engine.storage.paths import lock_of


def claim(campaign: Path) -> ExitStack:
    """Hold a campaign until the result is closed, or raise :class:`InUse`."""
    held = ExitStack()
    path = lock_of(campaign)
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        held.enter_context(FileLock(path, timeout=0, thread_local=False))
    except Timeout:
        raise InUse(f"{campaign.name} is already open in a Jokers In window.") from None
    except OSError:
        pass  # A full disk must not stop play. A change on disk is still noticed.
    return held
