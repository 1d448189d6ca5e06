"""Days as they are read, however they were played."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import replace
from decimal import Decimal
from itertools import groupby

from planner.core.turns.story import LoggedDay


def whole_days(days: Iterable[LoggedDay]) -> list[LoggedDay]:
    """Each run of parts with one number, as the table writes them, becomes one day."""
    return [_joined(list(parts)) for _, parts in groupby(days, key=lambda day: day.number)]


def _joined(parts: Sequence[LoggedDay]) -> LoggedDay:
    first, last = parts[0], parts[-1]
    if len(parts) == 1:
        return first
    runs = [(name, len(list(run))) for name, run in groupby(part.terrain for part in parts if part.entered)]
    return replace(
        first,
        camp=last.camp,
        is_afloat=last.is_afloat,
        terrain=", ".join(name if times == 1 else f"{name} ×{times}" for name, times in runs) or first.terrain,
        entered=tuple(at for part in parts for at in part.entered),
        hexes=" ".join(part.hexes for part in parts if part.hexes),
        distance=f"{sum((Decimal(part.distance) for part in parts), Decimal(0)).normalize():f}",
        steps=tuple(step for part in parts for step in part.steps),
        ending=last.ending,
        checks=_all_checks(parts),
        discoveries=tuple(found for part in parts for found in part.discoveries),
        planned_camp=last.planned_camp,
        weather=first.weather or last.weather,
        food_found=sum(part.food_found for part in parts),
        events=tuple(event for part in parts for event in part.events),
    )


def _all_checks(parts: Sequence[LoggedDay]) -> str:
    """Each part says "What for: this, that." Those that are for the same thing make one sentence."""
    said = (part.checks.removesuffix(".").rpartition(": ") for part in parts if part.checks)
    runs = groupby(said, key=lambda pieces: pieces[0] + pieces[1])
    return " ".join(f"{lead}{', '.join(rolls for *_, rolls in run)}." for lead, run in runs)


def days_lived(begun: Iterable[tuple[str, int]]) -> int:
    """Each day that began is given as its party and its number.

    A day that several parties lived before they joined counts once. One that a party lived again, after its date was
    set back, counts again.
    """
    most: dict[int, int] = {}
    for (_, number), times in Counter(begun).items():
        most[number] = max(most.get(number, 0), times)
    return sum(most.values())
