"""Undo and Redo on the fog page. A change keeps its place in the history, and only stops or starts counting."""

from planner.core.errors import Refused
from planner.core.fog.knowledge import Knowledge
from planner.formats.packed import unpack_change, unpack_knowledge
from planner.models import KnowledgeChange, MapEdit
from planner.models.base import new_id
from planner.services.fog.knowledge import add_up
from planner.services.fog.revealing import Errand, hexes, note
from planner.services.log.reveals import log_reveals
from planner.services.maps import editing
from planner.services.maps.workbench import StoredWorkbench


def reverse(errand: Errand, *, is_undo: bool) -> str:
    audience = errand.audience
    change = audience.next_to_reverse(errand.by, is_undo=is_undo)
    if change is None:
        raise Refused(f"You have nothing to {'undo' if is_undo else 'redo'}.")
    change.state = KnowledgeChange.State.UNDONE if is_undo else KnowledgeChange.State.DONE
    change.save(update_fields=["state"])
    add_up(audience.map, change.party_id, change.strand)
    log_reveals(change)
    what, text = (
        unpack_knowledge(bytes(change.packed)),
        f"{'Undid' if is_undo else 'Redid'}: {audience.describe(change)}",
    )
    note(errand, Knowledge(), text, hides=False)
    remarks = [] if change.hides and is_undo else _exceptions(what, audience.knowledge(), change.hides or is_undo)
    if change.map_edit:
        is_still_told = is_undo and not change.hides and _is_told(errand, what)
        change.map_edit = None if is_still_told else _take_off_or_put_back(errand, change.map_edit, text)
        change.save(update_fields=["map_edit"])
        if change.map_edit is None:
            remarks.append("The rumour has been told or edited since, so the map stays as it is.")
    return " ".join([f"{text}.", *remarks])


def _exceptions(what: Knowledge, known: Knowledge, should_be_hidden: bool) -> list[str]:
    """Where other changes have the last word."""
    hidden = what.minus(known)
    if not should_be_hidden:
        return ["What was hidden afterwards stays hidden."] if hidden.hex_count or hidden.facts else []
    if count := what.hex_count - hidden.hex_count:
        return [f"That leaves {hexes(count)} of it in view, seen or revealed in another way."]
    return ["It is still known in another way."] if what.facts - hidden.facts else []


def _is_told(errand: Errand, what: Knowledge) -> bool:
    sums = errand.audience.map.known.values_list("packed", flat=True)
    return any(what.facts & unpack_knowledge(bytes(packed)).facts for packed in sums)


def _take_off_or_put_back(errand: Errand, last: MapEdit, text: str) -> MapEdit | None:
    """Returns the new edit of the map, unless the rumour is no longer as `last` left it."""
    stored = errand.audience.map

    def work(bench: StoredWorkbench) -> str:
        bench.take_back(unpack_change(bytes(last.packed)))
        return text

    return stored.edits.last() if editing.new_edit(stored, new_id(), errand.by, work) else None
