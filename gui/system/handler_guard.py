"""No exception gets from one of our Qt handlers back into Qt.

Where one handler runs inside another, PySide rebuilds the inner one's exception, and for some
kinds, such as ``IndexError``, that ends the process before ``sys.excepthook`` is told.
"""

import sys
from collections.abc import Callable
from functools import cache, wraps
from inspect import isfunction
from typing import Any

from PySide6.QtCore import QObject


@cache
def guard_handlers() -> None:
    """Covers every subclass of ``QObject``, those that have yet to be imported too."""
    _guard_descendants(QObject)
    QObject.__init_subclass__ = classmethod(_guard)  # type: ignore[assignment]


def _guard_descendants(base: type) -> None:
    kind: type
    for kind in base.__subclasses__():
        _guard(kind)
        _guard_descendants(kind)


def _guard(kind: type) -> None:
    qt_class = next(base for base in kind.__mro__ if base.__module__.startswith("PySide6"))
    for name, member in list(vars(kind).items()):
        if isfunction(member) and not name.startswith("_") and hasattr(qt_class, name):
            setattr(kind, name, _guarded(member))


def _guarded(handler: Callable[..., Any]) -> Callable[..., Any]:
    @wraps(handler)
    def guarded(*arguments: Any, **keywords: Any) -> Any:
        try:
            return handler(*arguments, **keywords)
        except Exception as error:
            sys.excepthook(type(error), error, error.__traceback__)
            return False  # To those that ask: the event was not handled.

    return guarded
