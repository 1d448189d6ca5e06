from collections.abc import Callable, Sequence
from time import perf_counter
from typing import TypeVar

Result = TypeVar("Result")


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


def print_table(title: str, header: Sequence[str], rows: Sequence[Sequence[str]]) -> None:
    widths = [max(map(len, column)) for column in zip(header, *rows, strict=True)]
    print(f"\n{title}")
    for row in (header, ["-" * width for width in widths], *rows):
        print("| " + " | ".join(cell.ljust(width) for cell, width in zip(row, widths, strict=True)) + " |", flush=True)
