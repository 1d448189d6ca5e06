"""What a GM does on the fog page. Each answers with a sentence or two that say what came of it."""

from collections.abc import Iterator
from contextlib import contextmanager

from planner.core.editing.record_actions import Add, Delete
from planner.core.errors import Refused, quoted
from planner.core.figures import counted
from planner.core.fog import RUMOUR
from planner.core.hexes import Hex
from planner.core.knowledge import Fact, Knowledge
from planner.core.lore import find_lore
from planner.core.trip import check_on_map
from planner.models import CampaignMap, User
from planner.models.base import new_id
from planner.queries.audience import Audience
from planner.queries.maps import true_map
from planner.services import editing
from planner.services.knowledge import hide, reveal
from planner.services.writing import writing

_TOLD = {Fact.REVEALED: "Revealed {}", Fact.RUMOUR: "Told a rumour of {}", Fact.GM_NOTES: "Shared the notes on {}"}
_TAKEN_BACK = {
    Fact.REVEALED: "Took back {}",
    Fact.RUMOUR: "Took back the rumour of {}",
    Fact.GM_NOTES: "Took back the notes on {}",
}


def reveal_ground(audience: Audience, ground: Knowledge, which: str, by: User) -> str:
    with _writing_for(audience):
        news = ground.minus(audience.knowledge()).hex_count
        reveal(audience.map, audience.party, ground, f"Revealed {which}", by)
    return f"Revealed {_hexes(news)}." if news else "All of that was known already."


def hide_ground(audience: Audience, ground: Knowledge, which: str, by: User) -> str:
    party, remarks = audience.party, []
    with _writing_for(audience):
        # Common knowledge spares no hex: each party knows its own, and a spared one would tell the rest where it is.
        if party and party.map_id == audience.map.id:
            asked, ground = ground, ground.minus(Knowledge.around(audience.map.grid, [party.hex], 0))
            if ground.hex_count < asked.hex_count:
                remarks.append("The hex that the party stands on stays in view.")
        before = audience.knowledge().hex_count
        hide(audience.map, party, ground, f"Hid {which}", by)
        lost = before - audience.knowledge().hex_count
    kept = [count for other in audience.beyond_reach() if (count := ground.hex_count - ground.minus(other).hex_count)]
    if kept and party:
        remarks.append(f"Common knowledge keeps {_hexes(kept[0])} in view; choose Everyone to hide that.")
    elif kept:
        remarks.append(f"Some of it stays in view for {_parties(len(kept))} that saw it or had it revealed.")
    return " ".join([f"Hid {_hexes(lost)}." if lost else "No hex was hidden.", *remarks])


def tell(audience: Audience, record_id: str, fact: Fact, by: User, *, take_back: bool = False) -> str:
    with _writing_for(audience):
        lore = find_lore(true_map(audience.map), record_id)
        if fact not in lore.facts:
            raise Refused(f"That cannot be told of {quoted(lore.name)}.")
        cause = (_TAKEN_BACK if take_back else _TOLD)[fact].format(f"{quoted(lore.name)} ({lore.where})")
        (hide if take_back else reveal)(audience.map, audience.party, _knowing(fact, lore.id), cause, by)
    others = sum(fact in lore.told(other.facts) for other in audience.beyond_reach()) if take_back else 0
    if others and audience.party:
        return f"{cause}. It is still common knowledge; choose Everyone to take that back."
    return f"{cause}. It is still known to {_parties(others)} told separately." if others else f"{cause}."


def add_rumour(audience: Audience, name: str, at: Hex, by: User) -> str:
    """One that is on the map already is told again, and not doubled."""
    with _writing_for(audience):
        check_on_map(at, true_map(audience.map))
        details = {"name": name, "kind": RUMOUR, "secret": True}
        place = audience.map.places.filter(**details, **at._asdict()).first()
        place_id = place.id if place else new_id()
        if place is None:
            action = Add.model_validate(
                {"do": "add", "table": "place", "id": place_id, "fields": {**details, "hex": at}}
            )
            editing.edit(audience.map, new_id(), action, by)
        return tell(audience, place_id, Fact.RUMOUR, by)


def delete_rumour(stored: CampaignMap, place_id: str, by: User) -> str:
    with writing(stored.campaign, stored):
        lore = find_lore(true_map(stored), place_id)
        if not lore.is_only_a_rumour:
            raise Refused(f"{quoted(lore.name)} is more than a rumour, so it stays on the map.")
        editing.edit(stored, new_id(), Delete(do="delete", table="place", id=lore.id), by)
        cause = f"Deleted the rumour of {quoted(lore.name)} ({lore.where})"
        hide(stored, None, _knowing(Fact.RUMOUR, lore.id), cause, by)
    return f"{cause}."


@contextmanager
def _writing_for(audience: Audience) -> Iterator[None]:
    with writing(audience.map.campaign, audience.map, *filter(None, [audience.party])):
        yield


def _knowing(fact: Fact, record_id: str) -> Knowledge:
    return Knowledge(facts=frozenset([fact.about(record_id)]))


def _hexes(count: int) -> str:
    return counted(count, "hex", "hexes")


def _parties(count: int) -> str:
    return counted(count, "party", "parties")
