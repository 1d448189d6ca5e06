"""What the GM's map editor reads beside the drawing. It is the whole truth, so none of it is for players."""

from planner.access import Gone
from planner.core.map.editing.workbench import Fields, RecordKind
from planner.core.map.hexmap import Place
from planner.core.rules.ruleset import Ruleset
from planner.models import CampaignMap
from planner.queries.maps.true_maps import listed_terrains, true_map

_NOTES = ("notes", "gm_notes")


def records_of(stored: CampaignMap) -> dict[RecordKind, list[Fields]]:
    truth, grid = true_map(stored), stored.grid
    runs = truth.regions.runs()
    return {
        RecordKind.PLACE: list(map(_without_notes, truth.places)),
        RecordKind.LABEL: [
            {"id": row.id, "name": row.name, "hex": row.hex} for row in stored.labels.all() if row.hex in grid
        ],
        RecordKind.SECRET: [{"id": one.id, "kind": one.kind.word, "hexes": one.hexes} for one in truth.secrets],
        RecordKind.REGION: [
            {"id": row.id, "name": row.name, "code": row.code, "runs": runs.get(row.name, [])}
            for row in stored.regions.order_by("code")
        ],
    }


def _without_notes(place: Place) -> Fields:
    """Those that it has are left out, until `notes_of` is asked for them."""
    return {name: value for name, value in vars(place).items() if not (value and name in _NOTES)}


def notes_of(stored: CampaignMap, place_id: str) -> Fields:
    place = next((place for place in true_map(stored).places if place.id == place_id), None)
    if place is None:
        raise Gone("That place is no longer on the map.")
    return {name: getattr(place, name) for name in _NOTES}


def palette_of(stored: CampaignMap, rules: Ruleset) -> list[Fields]:
    """The rules' terrains, and then the map's own, each of which looks like one of those."""
    own = {one.name: rules.look(one) for one in listed_terrains(stored) if one.name not in rules.terrains}
    return [{**terrain.model_dump(), "name": name} for name, terrain in {**rules.terrains, **own}.items()]
