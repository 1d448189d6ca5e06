import subprocess
import sys
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from statistics import quantiles
from threading import Event, Thread
from time import perf_counter
from typing import TypeVar

import psutil

Result = TypeVar("Result")

MISSED: list[str] = []
_MANAGE = Path(__file__).parent.parent / "manage.py"


def timed(
    work: Callable[[], Result], repeats: int = 1, clock: Callable[[], float] = perf_counter
) -> tuple[float, Result]:
    """The least of the times taken, in milliseconds, and the result."""
    times = []
    for _ in range(repeats):
        began = clock()
        result = work()
        times.append(1000 * (clock() - began))
    return min(times), result


def command(*arguments: str | Path) -> float:
    """The milliseconds that a command takes as a user runs it, start-up included."""
    return timed(lambda: subprocess.run([sys.executable, _MANAGE, *arguments], check=True, stdout=subprocess.DEVNULL))[
        0
    ]


@contextmanager
def peak_megabytes(process: psutil.Process) -> Iterator[Callable[[], float]]:
    """The most that is resident during the block, looked at every 10 ms."""
    resident, is_over = [process.memory_info().rss], Event()

    def watch() -> None:
        while not is_over.wait(0.01):
            resident.append(process.memory_info().rss)

    (watcher := Thread(target=watch)).start()
    try:
        yield lambda: max(resident) / 1e6
    finally:
        is_over.set()
        watcher.join()


def p95(figures: Sequence[float]) -> float:
    return quantiles(figures, n=20, method="inclusive")[-1]


def print_table(title: str, header: Sequence[str], rows: Sequence[Sequence[str]]) -> None:
    widths = [max(map(len, column)) for column in zip(header, *rows, strict=True)]
    print(f"\n{title}")
    for row in (header, ["-" * width for width in widths], *rows):
        print("| " + " | ".join(cell.ljust(width) for cell, width in zip(row, widths, strict=True)) + " |", flush=True)


def at_most(limit: float, unit: str, what: str, figure: float) -> None:
    _print_target(f"{what}: at most {limit:g}{unit}. Found {round(figure, 2):g}{unit}", figure <= limit)


def at_least(limit: float, unit: str, what: str, figure: float) -> None:
    _print_target(f"{what}: at least {limit:g}{unit}. Found {round(figure, 2):g}{unit}", figure >= limit)


def _print_target(words: str, is_met: bool) -> None:
    print(f"Target, {words}: {'met' if is_met else 'MISSED'}.", flush=True)
    if not is_met:
        MISSED.append(words)
