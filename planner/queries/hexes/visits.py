"""On which days a party was in each hex, by its log."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from threading import Lock

from cachetools import LRUCache

from planner.core.map.hexes import Hex
from planner.core.turns.story import Story, Trails
from planner.formats.packed import from_json
from planner.models import CampaignMap, Entry, Party

_Step = tuple[int, Hex]
_BATCH = 500
_MOST_STEPS = 100_000


@dataclass(frozen=True)
class _Walk:
    """A day and a hex for each step of an entry, and for each day that it stays."""

    steps: tuple[_Step, ...]
    trails: tuple[Trails, ...]


# An entry's steps never change, and reading years of stories for every click would be slow.
_walks: LRUCache[str, _Walk] = LRUCache(_MOST_STEPS, getsizeof=lambda walk: min(len(walk.steps) + 1, _MOST_STEPS))
_lock = Lock()


def visits_of(party: Party, stored: CampaignMap, still_astray: Trails | None = None) -> dict[Hex, set[int]]:
    """Days on which it was lost count where it was, once it knows. Only for a GM is `still_astray` given."""
    entries = party.entries.filter(map=stored, is_rewound=False)
    walkers = dict(entries.order_by("created", "revision").values_list("id", "party"))
    walks = dict(_walks_of(list(walkers)))
    steps: defaultdict[str | None, list[_Step]] = defaultdict(list)
    for entry_id, walker in walkers.items():
        if walk := walks.get(entry_id):
            steps[walker] += walk.steps
            for trails in walk.trails:
                _put_right(steps[walker], trails)
    if still_astray:
        _put_right(steps[party.id], still_astray)
    visits = defaultdict(set)
    for day, at in (step for some in steps.values() for step in some):
        visits[at].add(day)
    return dict(visits)


def _walks_of(entry_ids: list[str]) -> Iterator[tuple[str, _Walk]]:
    with _lock:
        kept = {entry_id: _walks[entry_id] for entry_id in entry_ids if entry_id in _walks}
    yield from kept.items()
    missing = [entry_id for entry_id in entry_ids if entry_id not in kept]
    for start in range(0, len(missing), _BATCH):
        for entry_id, packed in Entry.objects.filter(id__in=missing[start : start + _BATCH]).values_list("id", "story"):
            story = from_json(Story, packed)
            walk = _Walk(
                tuple((day.number, at) for day in story.days for at in day.entered or [day.start]), story.trails
            )
            with _lock:
                _walks[entry_id] = walk
            yield entry_id, walk


def _put_right(steps: list[_Step], trails: Trails) -> None:
    """Follows the believed trail back from the last step at its end, and moves each step to the true one."""
    believed, along = trails.believed, len(trails.believed) - 1
    last = next((index for index in reversed(range(len(steps))) if steps[index][1] == believed[along]), -1)
    for index in range(last, -1, -1):
        day, at = steps[index]
        if along and at != believed[along]:
            along -= 1
        if not along or at != believed[along]:
            return
        steps[index] = day, trails.true[along]
