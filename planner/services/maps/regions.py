"""What must hold once a map's regions have changed, be it by an edit, an undo or an import."""

from dataclasses import replace

from planner.core.day.rolls import Purpose, Roll
from planner.core.errors import Refused, quoted
from planner.core.map.editing.workbench import RecordChange
from planner.core.map.hexmap import folded
from planner.formats.packed import to_json
from planner.models import CampaignMap, Entry
from planner.queries.day.day_sheet import rolls_of
from planner.queries.maps.regions import region_names


def check_names_differ(stored: CampaignMap) -> None:
    taken = set()
    for name in stored.regions.values_list("name", flat=True):
        if folded(name) in taken:
            raise Refused(f"That would give the map two regions called {quoted(name)}. Rename one of them.")
        taken.add(folded(name))


def follow_renames(stored: CampaignMap, changes: list[RecordChange]) -> None:
    """Tables, and the weather's rolls and choices, know a region by name. The old one stays if another map has it."""
    renamed = {folded(one.before["name"]): one.after["name"] for one in changes if one.before and one.after}
    if not renamed:
        return
    campaign = stored.campaign
    elsewhere = set(map(folded, region_names(campaign, but_for=stored)))

    def names_for(old: str) -> list[str]:
        new = renamed.get(folded(old), old)
        return [old, new] if folded(old) in elsewhere else [new]

    for table in campaign.tables.all():
        regions = list({folded(name): name for old in table.regions for name in names_for(old)}.values())
        if regions != table.regions:
            table.regions, table.version = regions, table.version + 1
            table.save(update_fields=["regions", "version"])
    for choice in campaign.roll_choices.filter(purpose=Purpose.WEATHER).exclude(about=""):
        if (about := names_for(choice.about)[0]) != choice.about:
            choice.about = about
            choice.save(update_fields=["about"])
    for entry in campaign.entries.filter(kind=Entry.Kind.TABLE, is_rewound=False).only("campaign", "rolls"):
        rolls = rolls_of(entry)
        if (moved := [_renamed(roll, names_for(roll.due.about)[0]) for roll in rolls]) != rolls:
            campaign.entries.filter(id=entry.id).update(rolls=list(map(to_json, moved)))


def _renamed(roll: Roll, region: str) -> Roll:
    return replace(roll, due=replace(roll.due, about=region)) if roll.due.purpose is Purpose.WEATHER else roll
