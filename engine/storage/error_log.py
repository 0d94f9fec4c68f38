"""The log of errors that nobody expected."""

import platform
import time
import traceback
from pathlib import Path

from engine.storage.paths import home

LONGEST_LOG = 1 << 20


def log_file() -> Path:
    return home() / "errors.log"


def record(error: BaseException) -> str:
    """Log an error, and return a short message for the user. It never raises.

    The message leaves out the error's own words, which might name a hidden card.
    """
    message = f"Something unexpected went wrong ({type(error).__name__})."
    log = log_file()
    heading = f"{time.ctime()}, Python {platform.python_version()}, {platform.platform()}"
    try:
        log.parent.mkdir(parents=True, exist_ok=True)
        if log.exists() and log.stat().st_size > LONGEST_LOG:
            log.replace(log.with_suffix(".old.log"))
        with log.open("a", encoding="utf-8", errors="backslashreplace") as file:
            print(heading, "".join(traceback.format_exception(error)), sep="\n", file=file)
    except OSError:
        return message
    return f"{message} The details are in {log}."
