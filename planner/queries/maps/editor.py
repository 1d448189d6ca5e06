"""What the GM's map editor reads beside the drawing. It is the whole truth, so none of it is for players."""

from planner.core.map.editing.workbench import Fields, Table
from planner.core.rules.ruleset import Ruleset
from planner.models import CampaignMap
from planner.queries.maps.true_maps import listed_terrains, true_map


def records_of(stored: CampaignMap) -> dict[Table, list[Fields]]:
    truth, grid = true_map(stored), stored.grid
    runs = truth.regions.runs()
    return {
        Table.PLACE: [dict(vars(place)) for place in truth.places],
        Table.LABEL: [
            {"id": row.id, "name": row.name, "hex": row.hex} for row in stored.labels.all() if row.hex in grid
        ],
        Table.SECRET: [{"id": one.id, "kind": one.kind.word, "hexes": one.hexes} for one in truth.secrets],
        Table.REGION: [
            {"id": row.id, "name": row.name, "code": row.code, "runs": runs.get(row.name, [])}
            for row in stored.regions.order_by("code")
        ],
    }


def palette_of(stored: CampaignMap, rules: Ruleset) -> list[Fields]:
    """The rules' terrains, and then the map's own, each of which looks like one of those."""
    own = {one.name: rules.look(one) for one in listed_terrains(stored) if one.name not in rules.terrains}
    return [{**terrain.model_dump(), "name": name} for name, terrain in {**rules.terrains, **own}.items()]
