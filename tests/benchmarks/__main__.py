"""``python -m tests.benchmarks NAME`` prints one ``figure value`` a line."""

import argparse
from importlib import import_module
from pathlib import Path

names = sorted(path.stem for path in Path(__file__).parent.glob("[a-z]*.py"))
parser = argparse.ArgumentParser("python -m tests.benchmarks")
parser.add_argument("name", choices=names)
for figure, value in import_module(f"tests.benchmarks.{parser.parse_args().name}").run():
    print(figure, f"{value:.4g}" if isinstance(value, float) else value, flush=True)
