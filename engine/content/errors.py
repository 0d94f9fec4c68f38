"""What can go wrong with a file. Each message is one line that names the cause."""


class StorageError(Exception):
    """A file that cannot be read or written."""


class Damaged(StorageError):
    """The file is there, but what it holds cannot be used. A backup may help."""


class InUse(StorageError):
    """The campaign is open in another window."""


class TooNew(StorageError):
    """The file is in the format of a later version."""


class Overfull(StorageError):
    """What was to be written would not open again. The message says why, as part of a sentence."""


def cause(error: OSError) -> str:
    """The system's reason, fit for the end of a sentence."""
    if isinstance(error, FileNotFoundError):  # Windows has three ways to say so.
        return "no such file or directory"
    reason = error.strerror or str(error)
    return reason[:1].lower() + reason[1:].rstrip(".")
