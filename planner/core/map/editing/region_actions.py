"""Actions on regions. A deleted one leaves its code in the chunks, where it means nothing until an undo."""

from typing import Literal

from planner.core.errors import Refused, quoted
from planner.core.fields import Name
from planner.core.map.editing.actions import Action, RecordId, Stroke, TerrainCodes
from planner.core.map.editing.workbench import REGION, Fields, RecordKind, Workbench
from planner.core.text.names import checked_name


class _NamingRegion(Action):
    id: RecordId
    name: Name


class AddRegion(_NamingRegion):
    do: Literal["add-region"]

    def work(self, bench: Workbench, code_of: TerrainCodes) -> str:
        if bench.record(RecordKind.REGION, self.id) is None:
            bench.put(RecordKind.REGION, self.id, {"name": checked_name(self.name), "code": bench.new_region_code()})
        return f"Added the region {quoted(self.name)}"


class RenameRegion(_NamingRegion):
    do: Literal["rename-region"]

    def work(self, bench: Workbench, code_of: TerrainCodes) -> str:
        was = _region(bench, self.id)["name"]
        bench.put(RecordKind.REGION, self.id, {"name": checked_name(self.name)})
        return f"Renamed the region {quoted(was)} to {quoted(self.name)}"


class DeleteRegion(Action):
    do: Literal["delete-region"]
    id: RecordId

    def work(self, bench: Workbench, code_of: TerrainCodes) -> str:
        was = _region(bench, self.id)["name"]
        bench.put(RecordKind.REGION, self.id, None)
        return f"Deleted the region {quoted(was)}"


class PaintRegion(Stroke):
    """With no `id`, it takes the hexes out of their regions."""

    do: Literal["paint-region"]
    id: RecordId | None = None

    def work(self, bench: Workbench, code_of: TerrainCodes) -> str:
        if self.id is None:
            return f"Erased regions from {self.paint(bench, REGION, 0)}"
        region = _region(bench, self.id)
        return f"Painted {self.paint(bench, REGION, region['code'])} as the region {quoted(region['name'])}"


def _region(bench: Workbench, region_id: str) -> Fields:
    if (region := bench.record(RecordKind.REGION, region_id)) is None:
        raise Refused("Someone has deleted that region. The history can bring it back.")
    return region
