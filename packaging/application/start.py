"""Where the self-contained application starts."""

import io
import multiprocessing
import os
import sys

from gui.__main__ import main

# A windowed program on Windows has no streams at all.
sys.stdout = sys.stdout or open(os.devnull, "w")  # noqa: PTH123, SIM115
sys.stderr = sys.stderr or open(os.devnull, "w")  # noqa: PTH123, SIM115

# The window asks this of an export, but a frozen Python heeds none of Python's variables.
if os.environ.get("PYTHONIOENCODING") == "utf-8" and isinstance(sys.stderr, io.TextIOWrapper):
    sys.stderr.reconfigure(encoding="utf-8")

# The process that keeps the display awake starts here too, and goes no further.
multiprocessing.freeze_support()

# The loader has read this already. A browser or a PDF viewer must not be given our libraries.
if sys.platform == "linux":
    os.environ.pop("LD_LIBRARY_PATH", None)
    if original := os.environ.pop("LD_LIBRARY_PATH_ORIG", None):
        os.environ["LD_LIBRARY_PATH"] = original

sys.exit(main())
