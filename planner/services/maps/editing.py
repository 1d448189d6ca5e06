"""Editing a map, and going back. Each takes the id of its request, and does nothing if it has had that id before."""

from collections.abc import Callable

from planner.core.errors import Refused
from planner.core.map.editing.actions import Action
from planner.formats.packed import pack_change, unpack_change
from planner.models import CampaignMap, MapEdit, User
from planner.services.maps.workbench import StoredWorkbench
from planner.services.writing import writing

_DONE, _UNDONE, _PAST = MapEdit.State.DONE, MapEdit.State.UNDONE, MapEdit.State.PAST


def edit(stored: CampaignMap, request_id: str, action: Action, by: User) -> str:
    return new_edit(stored, request_id, by, lambda bench: action.work(bench, bench.code_of))


def restore(stored: CampaignMap, request_id: str, after: MapEdit | None, by: User) -> str:
    """Make the map what it was just after that edit or, with None, before any."""

    def go_back(bench: StoredWorkbench) -> str:
        for later in stored.edits.filter(id__gt=after.id if after else 0).reverse().iterator(chunk_size=50):
            bench.take_back(unpack_change(bytes(later.packed)))
        return f"Restored the map as it was after: {after.text[:200]}" if after else "Restored the map as it first was"

    return new_edit(stored, request_id, by, go_back)


def undo(stored: CampaignMap, request_id: str, by: User, offered: int | None = None) -> str:
    """`offered` is the id of the edit that the button named, if it named one."""
    return _reverse(stored, request_id, by, offered, is_undo=True)


def redo(stored: CampaignMap, request_id: str, by: User, offered: int | None = None) -> str:
    return _reverse(stored, request_id, by, offered, is_undo=False)


def next_to_reverse(stored: CampaignMap, by: User, *, is_undo: bool) -> MapEdit | None:
    own = stored.edits.filter(by=by).defer("packed")
    return own.filter(state=_DONE).last() if is_undo else own.filter(state=_UNDONE).first()


def new_edit(stored: CampaignMap, request_id: str, by: User, work: Callable[[StoredWorkbench], str]) -> str:
    with writing(stored.campaign, stored):
        if earlier := stored.edits.filter(request_id=request_id).first():
            return earlier.text
        bench = StoredWorkbench(stored)
        text = work(bench)
        if change := bench.save():
            stored.edits.filter(by=by, state=_UNDONE).update(state=_PAST)
        text = _with_remarks(text, bench.remarks)
        if "layout" in change.of_map:
            # What others could undo joins hexes that may no longer be neighbours.
            stored.edits.exclude(by=by).update(state=_PAST)
        # Kept even if it changed nothing, or a late retry could paint over what someone else has done since.
        stored.edits.create(
            request_id=request_id,
            by=by,
            text=text if change else "",
            state=_DONE if change else _PAST,
            packed=pack_change(change),
        )
        return text if change else ""


def _reverse(stored: CampaignMap, request_id: str, by: User, offered: int | None, *, is_undo: bool) -> str:
    with writing(stored.campaign, stored):
        if earlier := stored.edits.filter(request_id=request_id).first():
            return earlier.text
        original = next_to_reverse(stored, by, is_undo=is_undo)
        if original is None:
            raise Refused(f"You have nothing to {'undo' if is_undo else 'redo'}.")
        if offered not in (None, original.id):
            raise Refused("You have changed the map on another page since, so nothing was done. Look again.")
        bench, change = StoredWorkbench(stored), unpack_change(bytes((original.reversals.last() or original).packed))
        if "layout" in change.of_map and stored.edits.filter(id__gt=original.id).exclude(by=by).exists():
            raise Refused("That changes the hex layout, and someone else has edited the map since. Use History.")
        if not bench.take_back(change):
            bench.remarks.append("except where it has been changed since")
        packed = pack_change(bench.save())
        text = _with_remarks(f"{'Undid' if is_undo else 'Redid'}: {original.text}", bench.remarks)
        stored.edits.create(request_id=request_id, by=by, text=text, state=_PAST, reverses=original, packed=packed)
        original.state = _UNDONE if is_undo else _DONE
        original.save(update_fields=["state"])
        return text


def _with_remarks(text: str, remarks: list[str]) -> str:
    return f"{text} ({'; '.join(remarks)})" if remarks else text
