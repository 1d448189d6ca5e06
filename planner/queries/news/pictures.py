"""Pictures that are made only of what a party knows."""

from collections.abc import Sequence

from planner.core.map.hexes import Hex
from planner.core.turns.story import Story
from planner.core.turns.timeline import trail_of, whole_days
from planner.formats.maps.drawn.postcard import postcard
from planner.formats.packed import from_json
from planner.models import Entry, Party
from planner.queries.fog.knowledge import party_view, party_view_before
from planner.queries.turns.party_time import rewindable_entries


def map_picture(party: Party) -> bytes:
    view = party_view(party)
    return postcard(view.map, view.rules, (party.name, party.hex))


def route_picture(party: Party, entries: Sequence[Entry]) -> bytes:
    """On the map as the party knew it then. Empty if it went nowhere, or is on another map by now."""
    stories = [from_json(Story, entry.story) for entry in entries if entry.map_id == party.map_id]
    days = [day for story in stories for day in story.days]
    strayings = [trails for story in stories for trails in story.trails]
    path = tuple(at for stretch in trail_of(days, strayings) for at in stretch)
    if not path:
        return b""
    later = rewindable_entries(party).filter(created__gt=entries[-1].created).exclude(before=None).last()
    if later and later.before and later.before["map_id"] == party.map_id:
        view, here = party_view_before(party, later), Hex(*later.before["hex"])
    else:
        view, here = party_view(party), party.hex
    camps = tuple((day.number, (day.start, *day.entered)[-1]) for day in whole_days(days))
    return postcard(view.map, view.rules, (party.name, here), path, tuple(one for one in camps if one[1] != here))
