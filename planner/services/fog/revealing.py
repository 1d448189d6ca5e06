"""What a GM does on the fog page. Each answers with a sentence or two that say what came of it."""

from collections.abc import Callable
from dataclasses import dataclass, replace

from planner.core.errors import Refused, quoted
from planner.core.fog.knowledge import Fact, Knowledge
from planner.core.fog.known_map import RUMOUR
from planner.core.fog.lore import find_lore
from planner.core.map.editing.actions import Action
from planner.core.map.editing.record_actions import Add, Delete
from planner.core.map.hexes import Hex
from planner.core.text.figures import counted
from planner.core.travel.trip import check_on_map
from planner.formats.packed import pack_knowledge
from planner.models import KnowledgeChange, MapEdit, User
from planner.models.base import new_id
from planner.queries.fog.audience import FogAudience
from planner.queries.maps.true_maps import true_map
from planner.services.fog.knowledge import record
from planner.services.log.reveals import log_reveals
from planner.services.maps import editing
from planner.services.writing import writing

_TOLD = {Fact.REVEALED: "Revealed {}", Fact.RUMOUR: "Told a rumour of {}", Fact.GM_NOTES: "Shared the notes on {}"}
_TAKEN_BACK = {
    Fact.REVEALED: "Took back {}",
    Fact.RUMOUR: "Took back the rumour of {}",
    Fact.GM_NOTES: "Took back the notes on {}",
}


@dataclass(frozen=True)
class Errand:
    """One request of a GM's. It keeps its id however often it is sent."""

    audience: FogAudience
    by: User
    id: str


def once(errand: Errand, work: Callable[[Errand], str]) -> str:
    """All the others are called through this, which does nothing if it has had the errand before."""
    stored, party = errand.audience.map, errand.audience.party
    with writing(stored.campaign, stored, *filter(None, [party])):
        earlier = stored.knowledge_changes.filter(request_id=errand.id).first()
        return f"{earlier.cause}." if earlier else work(errand)


def reveal_ground(errand: Errand, ground: Knowledge, which: str) -> str:
    before = errand.audience.knowledge().seen_count
    _change(errand, ground, f"Revealed {which}", hides=False)
    after = errand.audience.knowledge()
    news = after.seen_count - before
    if secret := ground.minus(after).hex_count:
        return f"Revealed {hexes(news)}. Secret ground stays hidden in {hexes(secret)}; reveal it in the list."
    return f"Revealed {hexes(news)}." if news else "All of that was known already."


def hide_ground(errand: Errand, ground: Knowledge, which: str) -> str:
    audience, party, remarks = errand.audience, errand.audience.party, []
    # Common knowledge spares no hex: each party knows its own, and a spared one would tell the rest where it is.
    if party and party.map_id == audience.map.id:
        asked, ground = ground, ground.minus(Knowledge.around(audience.map.grid, [party.hex], 0))
        if ground.hex_count < asked.hex_count:
            remarks.append("The hex that the party stands on stays in view.")
    before = audience.knowledge().hex_count
    _change(errand, ground, f"Hid {which}", hides=True)
    lost = before - audience.knowledge().hex_count
    kept = [count for other in audience.beyond_reach() if (count := ground.hex_count - ground.minus(other).hex_count)]
    if kept and party:
        remarks.append(f"Common knowledge keeps {hexes(kept[0])} in view; choose Everyone to hide that.")
    elif kept:
        remarks.append(f"Some of it stays in view for {_parties(len(kept))} that saw it or had it revealed.")
    if not kept and ground.minus(audience.knowledge()).hex_count < ground.hex_count:
        remarks.append("Secret ground that you have revealed stays in view until you take it back.")
    return " ".join([f"Hid {hexes(lost)}." if lost else "No hex was hidden.", *remarks])


def tell(errand: Errand, record_id: str, fact: Fact, *, take_back: bool = False, added: MapEdit | None = None) -> str:
    audience = errand.audience
    lore = find_lore(true_map(audience.map), record_id)
    if fact not in lore.facts:
        raise Refused(f"That cannot be told of {quoted(lore.name)}.")
    cause = (_TAKEN_BACK if take_back else _TOLD)[fact].format(lore.in_a_sentence)
    _change(errand, _knowing(fact, lore.id), cause, hides=take_back, map_edit=added)
    others = sum(fact in lore.told(other.facts) for other in audience.beyond_reach()) if take_back else 0
    if others and audience.party:
        return f"{cause}. It is still common knowledge; choose Everyone to take that back."
    return f"{cause}. It is still known to {_parties(others)} told separately." if others else f"{cause}."


def add_rumour(errand: Errand, name: str, at: Hex) -> str:
    """One that is on the map already is told again, and not doubled."""
    stored, details = errand.audience.map, {"name": name, "kind": RUMOUR, "secret": True}
    check_on_map(at, true_map(stored))
    if place := stored.places.filter(**details, **at._asdict()).first():
        return tell(errand, place.id, Fact.RUMOUR)
    action = Add.model_validate({"do": "add", "table": "place", "id": new_id(), "fields": {**details, "hex": at}})
    return tell(errand, action.id, Fact.RUMOUR, added=_edit_map(errand, action))


def delete_rumour(errand: Errand, place_id: str) -> str:
    stored = errand.audience.map
    lore = find_lore(true_map(stored), place_id)
    if not lore.is_only_a_rumour:
        raise Refused(f"{quoted(lore.name)} is more than a rumour, so it stays on the map.")
    deleted = _edit_map(errand, Delete(do="delete", table="place", id=lore.id))
    cause = f"Deleted the rumour of {lore.in_a_sentence}"
    for_everyone = replace(errand, audience=FogAudience(stored, None))
    _change(for_everyone, _knowing(Fact.RUMOUR, lore.id), cause, hides=True, map_edit=deleted)
    return f"{cause}."


def note(errand: Errand, what: Knowledge, cause: str, **details: object) -> None:
    """Put the errand in the audience's history."""
    stored, party = errand.audience.map, errand.audience.party
    change = KnowledgeChange(map=stored, party=party, cause=cause, by=errand.by, request_id=errand.id, **details)
    log_reveals(record(change, what))


def _change(errand: Errand, what: Knowledge, cause: str, *, hides: bool, map_edit: MapEdit | None = None) -> None:
    """The same twice in a row is a double click, and one Undo must take it back."""
    states, last = KnowledgeChange.State, errand.audience.changes().first()
    details = {"hides": hides, "state": states.DONE}
    same = {"by": errand.by, "party": errand.audience.party, "packed": pack_knowledge(what), **details}
    if last and not map_edit and KnowledgeChange.objects.filter(id=last.id, **same).exists():
        return
    errand.audience.map.knowledge_changes.filter(by=errand.by, state=states.UNDONE).update(state=states.DROPPED)
    note(errand, what, cause, map_edit=map_edit, **details)


def _edit_map(errand: Errand, action: Action) -> MapEdit | None:
    editing.edit(errand.audience.map, new_id(), action, errand.by)
    return errand.audience.map.edits.last()


def _knowing(fact: Fact, record_id: str) -> Knowledge:
    return Knowledge(facts=frozenset([fact.about(record_id)]))


def hexes(count: int) -> str:
    return counted(count, "hex", "hexes")


def _parties(count: int) -> str:
    return counted(count, "party", "parties")
