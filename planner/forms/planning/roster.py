"""Who is travelling, as typed into the planner's party panel."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from itertools import count
from typing import Any, Self

from django.http import QueryDict

from planner.core.errors import Refused, unknown
from planner.core.fields import one_line
from planner.core.rules.parts import Loading, Stat
from planner.core.rules.ruleset import Ruleset
from planner.core.text.names import checked_name
from planner.core.travel.advice.changes import PartyChange
from planner.core.travel.party import MAX_MOVERS, Mover
from planner.core.travel.trip import Trip
from planner.forms.planning.advice import read_offer
from planner.forms.planning.sample_parties import sample_party
from planner.forms.typed import LOAD, WHOLE, load_in, number, position, rows


@dataclass
class TypedMover:
    """`rides` is the mount's position in the party, so that it outlasts a change of name.

    `stats` are by their keys in the address. One that is empty has its usual value.
    """

    name: str
    kind: str
    load: str = "0"
    rides: str = ""
    stats: dict[str, str] = field(default_factory=dict)


def key_of(stat: Stat) -> str:
    return stat.in_links or stat.key


def stats_of(rules: Ruleset) -> tuple[Stat, ...]:
    """A character has every figure that its game knows."""
    return rules.stats(rules.races[0])


@dataclass
class Roster:
    rules: Ruleset
    members: list[TypedMover]
    is_whole: bool = True
    news: str = ""

    @staticmethod
    def keys(rules: Ruleset) -> tuple[str, ...]:
        return ("name", "kind", *map(key_of, stats_of(rules)), "load", "rides")

    @classmethod
    def from_query(cls, query: QueryDict, rules: Ruleset) -> Self:
        """A link that names no party gets the sample one."""
        keys = cls.keys(rules)
        typed, is_whole = rows(query, keys)
        if not typed:
            return cls.of_movers(sample_party(rules), rules)
        members = [
            TypedMover(name, kind, load, rides, dict(zip(keys[2:-2], stats, strict=True)))
            for name, kind, *stats, load, rides in typed
        ]
        return cls(rules, members, is_whole)

    @classmethod
    def of_movers(cls, party: Sequence[Mover], rules: Ruleset) -> Self:
        places: dict[str | None, str] = {mover.name: str(index) for index, mover in enumerate(party)}
        members = [TypedMover(m.name, m.kind, str(m.load), places.get(m.rides, ""), _stats(m, rules)) for m in party]
        return cls(rules, members)

    def query(self) -> list[tuple[str, str]]:
        table = [vars(member) | member.stats for member in self.members]
        # Links are long enough without a figure that nobody has.
        unused = {
            key_of(stat)
            for stat in stats_of(self.rules)
            if not self.rules.shows(stat) or not (stat.is_whole or any(row.get(key_of(stat)) for row in table))
        }
        keys = [key for key in self.keys(self.rules) if key not in unused and (key != "load" or self.rules.has_loads)]
        return [(key, row.get(key, "")) for row in table for key in keys]

    def party(self) -> tuple[Mover, ...]:
        if not self.is_whole:
            raise Refused("This link is damaged: part of the party is missing from it. Check the party, then plan.")
        return tuple(map(self._mover, self.members))

    def burdens(self) -> list[tuple[Mover, Loading] | None]:
        """None for each member whose figures cannot be read."""
        movers = {}
        for index, member in enumerate(self.members[:MAX_MOVERS]):
            with suppress(Refused):
                movers[index] = self._mover(member)
        burdens: list[tuple[Mover, Loading] | None] = [None] * len(self.members)
        for index, mover in movers.items():
            with suppress(Refused):
                burdens[index] = mover, self.rules.burden(mover, list(movers.values()))
        return burdens

    def edit(self, command: list[str]) -> bool:
        """Carry out a button's command. False if it is not about the party."""
        match command:
            case ["add-member", role]:
                kinds = {kind.role: name for name, kind in reversed(list(self.rules.kinds.items()))}
                if role not in kinds:
                    raise Refused(unknown("role", role, kinds))
                stem = "Traveller" if role == "character" else role.capitalize()
                taken = {member.name for member in self.members}
                names = (f"{stem} {serial}" for serial in count(1))
                added = Mover(next(name for name in names if name not in taken), kinds[role])
                self.members += self.of_movers([added], self.rules).members
            case ["remove-member", index]:
                gone = position(index, len(self.members))
                moved = {str(old): str(old - 1) for old in range(gone + 1, len(self.members))} | {str(gone): ""}
                del self.members[gone]
                for member in self.members:
                    member.rides = moved.get(member.rides, member.rides)
            case ["follow", offer]:
                self._follow(*read_offer(offer))
            case _:
                return False
        return True

    def _follow(self, change: PartyChange, seen: str) -> None:
        party = self.party()
        if seen != change.premise(party):
            self.news = "The party has changed since that advice was given, so it was not applied."
        else:
            self.members = self.of_movers(change.made_to(Trip(party, ())).party, self.rules).members

    def _mover(self, member: TypedMover) -> Mover:
        name = checked_name(member.name)
        mount = None
        if member.rides:
            if member.rides not in map(str, range(len(self.members))):
                raise Refused(f"This link is damaged: {name} rides a mount that is not in the party.")
            mount = one_line(self.members[int(member.rides)].name)
        load = load_in(self.rules, member.load, f"The load of {name}")
        stats: dict[str, Any] = {}
        for stat in stats_of(self.rules):
            if text := member.stats.get(key_of(stat), "").strip():
                subject = f"The {stat.label.lower()} of {name}"
                stats[stat.key] = number(WHOLE, text, subject) if stat.is_whole else number(LOAD, text, subject)
        return Mover(name, member.kind, load, mount, stats)


def _stats(mover: Mover, rules: Ruleset) -> dict[str, str]:
    stats = rules.stats(mover.kind) if mover.kind in rules.kinds else stats_of(rules)
    return {
        key_of(stat): str(value) for stat in stats if (value := mover.figures.get(stat.key, stat.usual)) is not None
    }
