"""The sounds are made from noise and a few sine waves, so there are no recordings to ship."""

import math
import wave
from array import array
from collections.abc import Callable, Iterable, Iterator, Mapping
from itertools import zip_longest
from pathlib import Path
from random import Random

RATE = 22_050
LOUDEST = 0.22
"""As a share of full scale."""


def _rustle(seconds: float, brightness: float, peak: float, seed: int = 0) -> Iterator[float]:
    """Filtered noise that swells until ``peak``, a share of its length, and then dies away."""
    random, level, length = Random(seed), 0.0, int(seconds * RATE)
    for n in range(length):
        share = n / length
        level += brightness * (random.uniform(-1, 1) - level)
        yield level * (share / peak if share < peak else (1 - share) / (1 - peak)) ** 2


def _clink(pitch: float) -> Iterator[float]:
    for n in range(int(0.06 * RATE)):
        time = n / RATE
        ring = sum(math.sin(math.tau * pitch * ratio * time) / ratio for ratio in (1, 1.47, 2.09))
        yield ring * math.exp(-110 * time)


def _mixed(*parts: tuple[float, Iterable[float]]) -> Iterator[float]:
    """Sounds laid over each other, each after its delay in seconds."""
    tracks = ([0.0] * int(delay * RATE) + list(samples) for delay, samples in parts)
    return map(math.fsum, zip_longest(*tracks, fillvalue=0.0))


SOUNDS: Mapping[str, Callable[[], Iterable[float]]] = {
    "card": lambda: _rustle(0.16, 0.35, 0.45),
    "turn": lambda: _mixed((0, _rustle(0.09, 0.3, 0.6)), (0.08, _rustle(0.035, 0.7, 0.08))),
    "shuffle": lambda: _mixed(*((n * 0.021, _rustle(0.03, 0.6, 0.1, n)) for n in range(18))),
    "chip": lambda: _mixed((0, _clink(2300)), (0.045, (0.5 * s for s in _clink(2650)))),
}


def write_sound(name: str, path: Path) -> None:
    samples = list(SOUNDS[name]())
    gain = LOUDEST * 32_767 / max(map(abs, samples))
    with wave.open(str(path), "wb") as file:
        file.setparams((1, 2, RATE, len(samples), "NONE", ""))
        file.writeframes(array("h", (round(sample * gain) for sample in samples)).tobytes())
