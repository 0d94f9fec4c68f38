"""Where the self-contained application starts."""

import multiprocessing
import os
import sys

from gui.__main__ import main

# A windowed program on Windows has no streams at all.
sys.stdout = sys.stdout or open(os.devnull, "w")  # noqa: PTH123, SIM115
sys.stderr = sys.stderr or open(os.devnull, "w")  # noqa: PTH123, SIM115

# The process that keeps the display awake starts here too, and goes no further.
multiprocessing.freeze_support()

# The loader has read this already. A browser or a PDF viewer must not be given our libraries.
if sys.platform == "linux":
    os.environ.pop("LD_LIBRARY_PATH", None)
    if original := os.environ.pop("LD_LIBRARY_PATH_ORIG", None):
        os.environ["LD_LIBRARY_PATH"] = original

sys.exit(main())
