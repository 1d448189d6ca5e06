"""The set-up of a chase, as typed. It lives in the address."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import astuple, dataclass, fields
from decimal import Decimal
from itertools import count
from math import ceil
from typing import Self, TypeVar

from django.http import QueryDict
from pydantic import TypeAdapter

from planner.core.chase.course import MAX_STRETCHES, MM, Stretch, Wire
from planner.core.chase.play import Play
from planner.core.chase.terms import Entrant, Gear, Side, Terms
from planner.core.errors import Refused, quoted, unknown
from planner.core.fields import Weight, one_line
from planner.core.map.hexmap import Way
from planner.core.rules.mechanics.chases import Chases
from planner.core.rules.mechanics.gait import Gait
from planner.core.text.names import checked_name
from planner.core.travel.party import MAX_MOVERS, Mover
from planner.forms.typed import COUNT, POSITIVE, WHOLE, number, position, rows
from planner.models.sheets import MAX_ITEMS, plain

Choice = TypeVar("Choice")
MAX_KEYS = 1000
_KG = TypeAdapter(Weight)
WAYS = {way.word: way for way in Way if way is not Way.FERRY}


@dataclass
class TypedEntrant:
    """`rides` is the vehicle's place in the list, so that it outlasts a change of name.

    `key` outlasts a change of place too. `joins` is filled in for one who is added to a chase that is under way.
    """

    name: str
    kind: str
    side: str = "fleeing"
    start: str = "0"
    gait: str = "sprint"
    tired: str = "rest"
    strength: str = "10"
    stamina: str = "10"
    agility: str = "10"
    adjustment: str = "0"
    body: str = ""
    load: str = "0"
    items: str = ""
    rides: str = ""
    key: str = ""
    joins: str = ""

    @classmethod
    def of(cls, mover: Mover, items: Sequence[Gear], party: Sequence[Mover], rules: Chases) -> Self:
        places: dict[str | None, str] = {one.name: str(place) for place, one in enumerate(party)}
        return cls(
            mover.name,
            mover.kind,
            start="100",
            strength=str(rules.figure(mover, "strength")),
            stamina=str(rules.figure(mover, "stamina")),
            agility=str(rules.figure(mover, "agility")),
            adjustment=str(rules.figure(mover, "agility_adjustment")),
            body=plain(mover.figures.get("body", "")),
            load=plain(mover.load),
            items="\n".join(f"{item.name} {plain(item.load)}" for item in items),
            rides=places.get(mover.rides, ""),
        )


@dataclass
class TypedStretch:
    """One with no `ground` is wire, which takes `cut` turns to get through."""

    ground: str
    length: str = "200"
    way: str = ""
    percent: str = ""
    cut: str = ""


@dataclass
class Setup:
    entrants: list[TypedEntrant]
    course: list[TypedStretch]
    catch: str = "2"
    escape: str = "200"
    end: str = ""
    is_whole: bool = True

    def __post_init__(self) -> None:
        for place, one in enumerate(self.entrants):
            one.key = one.key or str(place)

    @classmethod
    def from_query(cls, query: QueryDict) -> Self:
        entrants, has_all = rows(query, _keys(TypedEntrant))
        course, has_course = rows(query, _keys(TypedStretch))
        return cls(
            [TypedEntrant(*row) for row in entrants[: MAX_MOVERS + 1]],
            [TypedStretch(*row) for row in course[: MAX_STRETCHES + 1]],
            query.get("catch", cls.catch),
            query.get("escape", cls.escape),
            query.get("end", ""),
            has_all and has_course,
        )

    def query(self) -> list[tuple[str, str]]:
        typed: list[TypedEntrant | TypedStretch] = [*self.entrants, *self.course]
        pairs = [pair for row in typed for pair in zip(_keys(type(row)), astuple(row), strict=True)]
        return [*pairs, ("catch", self.catch), ("escape", self.escape), ("end", self.end)]

    def terms(self, rules: Chases) -> Terms:
        if not self.is_whole:
            raise Refused("This link is damaged: part of the chase is missing from it. Check the set-up, then start.")
        return Terms(
            rules,
            tuple(map(self._entrant, self.entrants)),
            [_stretch(typed, f"stretch {place}") for place, typed in enumerate(self.course, 1)],
            number(COUNT, self.catch, "The lead for a catch"),
            number(COUNT, self.escape, "The lead for an escape"),
            self.end == "safety",
        )

    def edit(self, command: list[str], rules: Chases, so_far: Play | None = None) -> None:
        """`so_far` is the chase that is under way, if one is."""
        match command:
            case ["add", side, role]:
                kinds: dict[str, str] = {kind.role: name for name, kind in reversed(list(rules.kinds.items()))}
                kind, taken = _chosen("role", role, kinds), {one.name for one in self.entrants}
                stem = "Vehicle" if role == "vehicle" else "Pursuer" if side == Side.CHASING else "Runner"
                name = next(name for serial in count(1) if (name := f"{stem} {serial}") not in taken)
                usual = "0" if side == Side.CHASING else "100"
                start = next((one.start for one in self.entrants if one.side == side), usual)
                joins = str(_rear_of(side, so_far)) if so_far else ""
                self.entrants.append(TypedEntrant(name, kind, side, start, key=self._new_key(so_far), joins=joins))
            case ["remove", index]:
                gone = position(index, len(self.entrants))
                self._keep([old for old in range(len(self.entrants)) if old != gone])
            case ["add-stretch"]:
                self.course.append(TypedStretch(rules.unexplored_like))
            case ["remove-stretch", index]:
                del self.course[position(index, len(self.course))]

    def group_by_side(self) -> None:
        """As the page lists them, and so sends them back."""
        self._keep(sorted(range(len(self.entrants)), key=lambda old: self.entrants[old].side == Side.CHASING))

    def _new_key(self, so_far: Play | None) -> str:
        """Not that of one who has left, whose place in the chase it would take."""
        taken = {one.key for one in self.entrants}
        for terms in (so_far.terms, *so_far.earlier.values()) if so_far else ():
            taken.update(map(str, terms.by_key))
        return next(key for key in map(str, count()) if key not in taken)

    def _keep(self, places: Sequence[int]) -> None:
        moved = {str(old): str(new) for new, old in enumerate(places)}
        self.entrants = [self.entrants[old] for old in places]
        for one in self.entrants:
            one.rides = moved.get(one.rides, "")

    def _entrant(self, typed: TypedEntrant) -> Entrant:
        name = checked_name(typed.name)
        vehicle = self.entrants[position(typed.rides, len(self.entrants))] if typed.rides else None
        figures: dict[str, int | Decimal] = {
            "strength": number(WHOLE, typed.strength, f"The strength of {name}"),
            "stamina": number(WHOLE, typed.stamina, f"The stamina of {name}"),
            "agility": number(WHOLE, typed.agility, f"The agility of {name}"),
            "agility_adjustment": number(WHOLE, typed.adjustment, f"The agility adjustment of {name}"),
        }
        if typed.body.strip():
            figures["body"] = number(_KG, typed.body, f"The body weight of {name}")
        load = number(_KG, typed.load, f"The load of {name}")
        mover = Mover(name, typed.kind, load, one_line(vehicle.name) if vehicle else None, figures)
        return Entrant(
            mover,
            _chosen("side", typed.side, {side.value: side for side in Side}),
            number(COUNT, typed.start, f"The head start of {name}"),
            _chosen("gait", typed.gait or "sprint", {gait.value: gait for gait in Gait}),
            typed.tired == "press",
            _items(typed.items, name),
            position(typed.key, MAX_KEYS),
            number(COUNT, typed.joins, f"The place where {name} joins") if typed.joins.strip() else None,
        )


def _rear_of(side: str, play: Play) -> int:
    """In metres. The first pursuer comes in at the start of the course."""
    own = [runner.at for runner in play.present if runner.entrant.side == side and not runner.fate]
    return ceil(min(own, default=0) / MM) if side == Side.FLEEING else int(min(own, default=0) // MM)


def _keys(row: type[TypedEntrant | TypedStretch]) -> list[str]:
    return [field.name for field in fields(row)]


def _chosen(what: str, text: str, choices: Mapping[str, Choice]) -> Choice:
    if text not in choices:
        raise Refused(unknown(what, text, choices))
    return choices[text]


def _items(text: str, owner: str) -> tuple[Gear, ...]:
    lines = list(filter(None, map(one_line, text.splitlines())))
    if len(lines) > MAX_ITEMS:
        raise Refused(f"{owner} can list {MAX_ITEMS} items at most.")
    items = []
    for line in lines:
        if not (found := re.fullmatch(r"(.+) ([.,]?\d[\d.,]*) ?(?:kg)?", line)):
            raise Refused(f"{owner}'s item {quoted(line)} needs its weight after its name, as in “Hand torch 0.5”.")
        items.append(Gear(found[1].rstrip(",:"), number(_KG, found[2], f"The weight of {quoted(found[1])}")))
    return tuple(items)


def _stretch(typed: TypedStretch, which: str) -> Stretch | Wire:
    if not typed.ground:
        return Wire(number(COUNT, typed.cut, f"The turns to get through {which}") if typed.cut.strip() else None)
    return Stretch(
        number(POSITIVE, typed.length, f"The length of {which}"),
        typed.ground,
        _chosen("way", typed.way, WAYS) if typed.way else None,
        number(COUNT, typed.percent.rstrip("% "), f"The percentage of {which}") if typed.percent.strip() else None,
    )
