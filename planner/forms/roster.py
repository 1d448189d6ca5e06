"""Who is travelling, as typed into the planner's party panel."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import astuple, dataclass
from itertools import count
from typing import Self

from django.http import QueryDict

from planner.core.errors import Refused, unknown
from planner.core.fields import one_line
from planner.core.names import checked_name
from planner.core.party import MAX_MOVERS, Mover
from planner.core.rules.arcadia import ArcadiaRules, Burden
from planner.forms.typed import LOAD, WHOLE, number, position, rows


@dataclass
class TypedMover:
    """`rides` is the mount's position in the party, so that it outlasts a change of name."""

    name: str
    kind: str
    bonus: str = "0"
    load: str = "0"
    rides: str = ""


@dataclass
class Roster:
    KEYS = ("name", "kind", "bonus", "load", "rides")

    members: list[TypedMover]
    is_whole: bool = True

    @classmethod
    def from_query(cls, query: QueryDict) -> Self:
        """A link that names no party gets the sample one."""
        typed, is_whole = rows(query, cls.KEYS)
        return cls([TypedMover(*row) for row in typed or _SAMPLE], is_whole)

    @classmethod
    def of_movers(cls, party: Sequence[Mover]) -> Self:
        places: dict[str | None, str] = {mover.name: str(index) for index, mover in enumerate(party)}
        return cls(
            [TypedMover(m.name, m.kind, str(m.strength_bonus), str(m.load), places.get(m.rides, "")) for m in party]
        )

    def query(self) -> list[tuple[str, str]]:
        return [pair for member in self.members for pair in zip(self.KEYS, astuple(member), strict=True)]

    def party(self) -> tuple[Mover, ...]:
        if not self.is_whole:
            raise Refused("This link is damaged: part of the party is missing from it. Check the party, then plan.")
        return tuple(map(self._mover, self.members))

    def burdens(self, rules: ArcadiaRules) -> list[Burden | None]:
        """None for each member whose figures cannot be read."""
        movers = {}
        for index, member in enumerate(self.members[:MAX_MOVERS]):
            with suppress(Refused):
                movers[index] = self._mover(member)
        burdens: list[Burden | None] = [None] * len(self.members)
        for index, mover in movers.items():
            with suppress(Refused):
                burdens[index] = rules.burden(mover, list(movers.values()))
        return burdens

    def edit(self, command: list[str], rules: ArcadiaRules) -> bool:
        """Carry out a button's command. False if it is not about the party."""
        match command:
            case ["add-member", role]:
                kinds: dict[str, str] = {kind.role: name for name, kind in reversed(rules.kinds.items())}
                if role not in kinds:
                    raise Refused(unknown("role", role, kinds))
                stem = "Traveller" if role == "character" else role.capitalize()
                taken = {member.name for member in self.members}
                names = (f"{stem} {serial}" for serial in count(1))
                self.members.append(TypedMover(next(name for name in names if name not in taken), kinds[role]))
            case ["remove-member", index]:
                gone = position(index, len(self.members))
                moved = {str(old): str(old - 1) for old in range(gone + 1, len(self.members))} | {str(gone): ""}
                del self.members[gone]
                for member in self.members:
                    member.rides = moved.get(member.rides, member.rides)
            case _:
                return False
        return True

    def _mover(self, member: TypedMover) -> Mover:
        name = checked_name(member.name)
        mount = None
        if member.rides:
            if member.rides not in map(str, range(len(self.members))):
                raise Refused(f"This link is damaged: {name} rides a mount that is not in the party.")
            mount = one_line(self.members[int(member.rides)].name)
        load = number(LOAD, member.load, f"The load of {name}")
        return Mover(name, member.kind, load, number(WHOLE, member.bonus, f"The strength bonus of {name}"), mount)


_SAMPLE = [
    ("Wren", "human", "1", "4.5", ""),
    ("Sael", "elf", "0", "4.6", ""),
    ("Bryn", "dwarf", "2", "5", "3"),
    ("Nutmeg", "pony", "0", "1.5", ""),
]
