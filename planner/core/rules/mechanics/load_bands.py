"""Bands of load, each with its own distance a day."""

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from decimal import Decimal
from fractions import Fraction
from functools import lru_cache
from itertools import pairwise
from typing import Annotated, ClassVar, NamedTuple, cast

from pydantic import AfterValidator

from planner.core.fields import Name
from planner.core.rules.layout import RulesLayout
from planner.core.rules.mechanics.bodies import Bodies
from planner.core.rules.mechanics.marching import Marcher, Marching
from planner.core.rules.parts import Kind, Loading, Words
from planner.core.text.figures import figure
from planner.core.travel.party import Mover
from planner.core.travel.travel_mode import TravelMode

_BAND = re.compile(r"\s*(\d{1,5}(?:\.\d{1,2})?)\s*(?:up )?to\s*(\d{1,3}(?:,\d{3})?|\d{1,6})\s*", re.ASCII)


class Band(NamedTuple):
    speed: Fraction
    most: int


@lru_cache(maxsize=256)
def bands_of(text: str) -> tuple[Band, ...]:
    """
    >>> [(int(speed), most) for speed, most in bands_of("24 to 400; 6 to 1,600")]
    [(24, 400), (6, 1600)]
    """
    found = [_BAND.fullmatch(part) for part in text.strip(" ;").split(";")]
    bands = tuple(Band(Fraction(one[1]), int(one[2].replace(",", ""))) for one in found if one)
    if len(bands) < len(found) or not all(band.speed and band.most for band in bands):
        raise ValueError("Write each speed with the greatest load that allows it, such as “24 to 400; 18 to 600”.")
    if any(one.most >= heavier.most or one.speed < heavier.speed for one, heavier in pairwise(bands)):
        raise ValueError("Each band must allow a greater load than the one before it, and be no quicker.")
    return bands


def _tidied(text: str) -> str:
    return "; ".join(f"{figure(speed)} to {most:,}" for speed, most in bands_of(text))


class BandKind(Kind):
    bands: Annotated[Name, AfterValidator(_tidied)]

    @property
    def speeds_by_load(self) -> list[tuple[str, str]]:
        return [(figure(speed), f"{most:,}") for speed, most in bands_of(self.bands)]


@dataclass(frozen=True)
class BandLoading(Loading):
    """One who is overloaded counts as in the last band here, and has an `excess`."""

    bands: tuple[Band, ...]

    @property
    def band(self) -> Band:
        return next((band for band in self.bands if self.load <= band.most), self.bands[-1])

    @property
    def speed(self) -> str:
        return figure(self.band.speed)

    @property
    def lighter(self) -> "BandLoading | None":
        """At the top of the nearest band that its load is too much for."""
        passed = [band.most for band in self.bands if band.most < self.load]
        return replace(self, load=Decimal(passed[-1])) if passed else None

    @property
    def to_drop(self) -> Decimal:
        return self.load - (self.lighter or self).load


class LoadBands(Bodies, Marching):
    decides: ClassVar[tuple[str, ...]] = ("speed", "load")

    kinds: Mapping[Name, BandKind]

    @classmethod
    def lay_out(cls, layout: RulesLayout, words: Words) -> None:
        super().lay_out(layout, words)
        layout.add_to_kinds({"bands": f"Distance a day, to so many {words.load_unit}"})
        layout.tables["races"].lead += " Write each band as a distance and its greatest load: 24 to 400; 18 to 600."
        layout.fields["bands"], layout.widgets["bands"] = "Bands of load", "text"

    def _loading(self, mover: Mover, load: Decimal) -> BandLoading:
        bands = bands_of(self.kinds[mover.kind].bands)
        scale = self.own_speed(mover, bands[0].speed) / bands[0].speed
        return BandLoading(load, bands[-1].most, tuple(Band(speed * scale, most) for speed, most in bands))

    def load_limits(self, mover: Mover) -> list[Decimal]:
        return [Decimal(band.most) for band in bands_of(self.kinds[mover.kind].bands)]

    def speed_notes(self, mover: Mover) -> Iterator[str]:
        yield from super().speed_notes(mover)
        if mover.rides is None and not self.has_loads:
            yield f"{self.in_units(self._loading(mover, Decimal(0)).band.speed)} a day"

    def marcher(self, mover: Mover, party: Sequence[Mover], mode: TravelMode) -> Marcher:
        band = cast(BandLoading, self.burden(mover, party)).band
        reasons = (f"up to {band.most:,} {self.load_unit}",) * self.has_loads
        return Marcher(mover.name, mover.kind, self, band.speed, Fraction(self.day_hours), reasons)
