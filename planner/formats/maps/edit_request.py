"""What the editor sends: an action, or an undo or redo, with an id by which a retry is known."""

from typing import Annotated, Literal

from pydantic import Field

from planner.core.fields import Record
from planner.core.map.editing.actions import Erase, Flow, Lay, Paint, RecordId
from planner.core.map.editing.record_actions import Add, Amend, Delete, Describe, Resize
from planner.core.map.editing.region_actions import AddRegion, DeleteRegion, PaintRegion, RenameRegion
from planner.formats.json_file import JsonFile

_OnRegions = AddRegion | RenameRegion | DeleteRegion | PaintRegion


class UndoOrRedo(Record):
    do: Literal["undo", "redo"]


class EditRequest(Record):
    id: RecordId
    action: Annotated[
        Paint | Lay | Flow | Erase | Add | Amend | Delete | Describe | Resize | _OnRegions | UndoOrRedo,
        Field(discriminator="do"),
    ]


def read(content: bytes) -> EditRequest:
    return JsonFile(content).read(EditRequest)
