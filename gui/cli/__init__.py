"""The command line. Each command is imported only when it is given."""

import io
import os
import sys
from collections.abc import Sequence
from importlib import import_module
from pathlib import Path

from engine.content.errors import StorageError
from gui.cli.arguments import Failure, parse


def run(words: Sequence[str]) -> int:
    """Carry out a command line. Whatever goes wrong is one line on standard error."""
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):  # A Windows pipe cannot take every name.
            stream.reconfigure(errors="backslashreplace")
    try:
        arguments = parse(words)
        if arguments.command is None:
            return _open_window(arguments.file, arguments.phones)
        import_module(f"gui.cli.{arguments.command}").run(arguments)
        if sys.stdout:
            sys.stdout.flush()
    except Failure as failure:
        return _fail(str(failure), failure.status)
    except StorageError as error:
        return _fail(str(error))
    except KeyboardInterrupt:
        return _fail("Interrupted.", 130)
    except BrokenPipeError:
        # Whoever was reading has had enough. Python would complain again on its way out.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 1
    except Exception as error:
        from engine.storage.error_log import record

        return _fail(record(error))
    return 0


def _open_window(path: Path | None, phones: tuple[str, int | None] | None) -> int:
    from gui.system.platform_fixes import import_plainly

    import_plainly()
    from gui import app

    return app.run(path, phones)


def _fail(message: str, status: int = 1) -> int:
    print("jokers-in:", " ".join(message.splitlines()), file=sys.stderr)
    return status
