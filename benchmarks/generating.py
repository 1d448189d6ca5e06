"""The `generate` command, as a user runs it: start-up and writing the file included."""

import json
import subprocess
import sys
from functools import partial
from pathlib import Path

from benchmarks.timing import print_table, timed

_MANAGE = Path(__file__).parent.parent / "manage.py"


def run(seed: int, folder: Path) -> None:
    target, rows = folder / "generated.json", []
    for columns, height in ((10, 10), (72, 48), (348, 204), (1000, 1000)):
        choices = [f"--seed={seed}", f"--columns={columns}", f"--rows={height}"]
        command = [sys.executable, str(_MANAGE), "generate", str(target), *choices]
        took, _ = timed(partial(subprocess.run, command, check=True))
        places = len(json.loads(target.read_bytes())["places"])
        rows.append([f"{columns} x {height}", f"{places:,}", f"{took / 1000:.1f}"])
    print_table("Generating a map with the command", ["map", "places", "seconds"], rows)
