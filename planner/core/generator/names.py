import re
from itertools import count

from numpy.random import Generator

from planner.core.generator.country import Country
from planner.core.generator.words import PARTS, PATTERNS

_CLUMSY = re.compile(r"([a-z])\1\1|([a-z]{2,})\2|hh|ww|yy|[^aeiouy ']{5}", re.IGNORECASE)
_TRIES_BEFORE_A_SECOND_WORD = 12


class Namer:
    """It never gives the same name twice."""

    def __init__(self, dice: Generator) -> None:
        self._dice = dice
        self._given: set[str] = set()

    def name(self, subject: str) -> str:
        """`subject` is a key of PATTERNS."""
        tries = count()
        while True:
            pattern = self._any(PATTERNS[subject])
            if next(tries) >= _TRIES_BEFORE_A_SECOND_WORD:
                pattern += " of {stem}"
            pattern = pattern.replace("{stem}", "{start}{end}")
            name = re.sub(r"{(\w+)}", lambda part: self._any(PARTS[part[1]]), pattern)
            if name.casefold() not in self._given and not _CLUMSY.search(name):
                self._given.add(name.casefold())
                return name

    def place(self, country: Country, cell: int, kind: str) -> str:
        """A settlement is named for where it stands."""
        if kind in PATTERNS:
            return self.name(kind)
        on_river = country.waters.rivers[cell]
        if country.coast[cell]:
            return self.name("river mouth" if on_river else "seaside")
        return self.name("riverside" if on_river else "upland" if country.relief.hills[cell] else "inland")

    def _any(self, options: tuple[str, ...]) -> str:
        return options[self._dice.integers(len(options))]
