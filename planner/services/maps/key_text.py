"""Writing on a hex's card. Each is an ordinary edit of the map, which History lists and Undo takes back."""

from collections.abc import Mapping

from planner.core.errors import Refused, quoted
from planner.core.map.editing.record_actions import Add, Amend
from planner.core.map.editing.workbench import Fields, RecordKind
from planner.core.map.hexes import Hex, Numbering
from planner.core.text.wording import fingerprint
from planner.models import CampaignMap, User
from planner.models.base import new_id
from planner.queries.maps.true_maps import true_map
from planner.services.maps.editing import new_edit
from planner.services.maps.workbench import StoredWorkbench

_GONE = "Someone has deleted this place. Copy what you typed, or bring the place back from the map’s history."


class KeyTextOvertaken(Refused):
    """`theirs` has the fields that someone else has changed, as they now are."""

    def __init__(self, theirs: Fields) -> None:
        super().__init__("Someone else has changed this since you began. Save again to replace their words with yours.")
        self.theirs = theirs


def write(
    stored: CampaignMap, at: Hex, place_id: str, typed: Mapping[str, str], seen: Mapping[str, str], by: User
) -> str:
    """With no `place_id`, on the hex itself. `seen` has the fingerprint of the text that each field was filled with."""
    changed = {name: text for name, text in typed.items() if fingerprint(text) != seen[name]}

    def work(bench: StoredWorkbench) -> str:
        own = (place.id for place in true_map(stored).places_at(at) if place.is_bare_note)
        record_id = place_id or next(own, new_id())
        now = bench.record(RecordKind.PLACE, record_id)
        if now is None and place_id:
            raise Refused(_GONE)
        if now is None:
            Add.model_validate({"do": "add", "table": "place", "id": record_id, "fields": {"hex": at}}).work(
                bench, bench.code_of
            )
            now = bench.record(RecordKind.PLACE, record_id) or {}
        agreed = {name: (seen[name], fingerprint(text)) for name, text in changed.items()}
        if theirs := {name: now[name] for name in changed if fingerprint(now[name]) not in agreed[name]}:
            raise KeyTextOvertaken(theirs)
        amend = Amend.model_validate({"do": "amend", "table": "place", "id": record_id, "fields": changed})
        said = amend.work(bench, bench.code_of)
        if now["name"] or now["kind"]:
            return said
        _settle_bare_note(bench, record_id, now)
        return f"Changed the notes on hex {Numbering(stored.numbering).label(at)}"

    return new_edit(stored, new_id(), by, work)


def _settle_bare_note(bench: StoredWorkbench, record_id: str, before: Fields) -> None:
    """With nothing for players it is secret, as an imported one is, and with no words at all it goes."""
    after = bench.record(RecordKind.PLACE, record_id) or {}
    if not (after["name"] or after["notes"] or after["gm_notes"]):
        bench.put(RecordKind.PLACE, record_id, None)
    elif not (before["notes"] and after["notes"]):
        bench.put(RecordKind.PLACE, record_id, {"secret": not after["notes"]})


def mark_cleared(stored: CampaignMap, place_id: str, is_cleared: bool, by: User) -> str:
    def work(bench: StoredWorkbench) -> str:
        now = bench.record(RecordKind.PLACE, place_id)
        if now is None:
            raise Refused("That place is no longer on the map.")
        bench.put(RecordKind.PLACE, place_id, {"cleared": is_cleared})
        return f"Marked {quoted(now['name'] or now['kind'])} as {'cleared' if is_cleared else 'not cleared'}"

    return new_edit(stored, new_id(), by, work)
