"""What a reader could not bring in, gathered into one remark."""

from collections import Counter, defaultdict
from collections.abc import Iterator

from planner.core.errors import quoted
from planner.core.text.figures import counted, listed

_MOST_KINDS = 20


class LeftOut:
    def __init__(self) -> None:
        self._counts: Counter[tuple[str, str]] = Counter()
        self._names: defaultdict[tuple[str, str], dict[str, None]] = defaultdict(dict)

    def add(self, noun: str, which: str, name: str = "", count: int = 1) -> None:
        self._counts[noun, which] += count
        if name:
            self._names[noun, which][quoted(name)] = None

    def remarks(self) -> Iterator[str]:
        """
        >>> left_out = LeftOut()
        >>> left_out.add("label", "off the map", "Wick")
        >>> list(left_out.remarks())
        ['Left out: 1 label off the map (“Wick”).']
        """
        parts = []
        for (noun, which), count in self._counts.most_common(_MOST_KINDS):
            names = self._names[noun, which]
            parts.append(f"{counted(count, noun)} {which}" + f" ({listed(names)})" * bool(names))
        if parts:
            yield f"Left out: {'; '.join(parts)}{'; and more' * (len(self._counts) > len(parts))}."
