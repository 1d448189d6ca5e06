"""Every change to what is known goes through here, and is kept with its cause."""

from collections.abc import Sequence
from functools import reduce

from planner.core.knowledge import Knowledge, Sight
from planner.formats.packed import pack_knowledge, unpack_knowledge
from planner.models import CampaignMap, Entry, KnowledgeChange, KnownGround, Party, User
from planner.queries.knowledge import own_knowledge
from planner.services.writing import writing


def reveal(
    stored: CampaignMap, party: Party | None, what: Knowledge, cause: str, by: User | None, entry: Entry | None = None
) -> KnowledgeChange:
    """With no party, it becomes common knowledge. With an `entry`, rewinding that takes it back."""
    return _record(KnowledgeChange(map=stored, party=party, hides=False, cause=cause, by=by, entry=entry), what)


def hide(stored: CampaignMap, party: Party | None, what: Knowledge, cause: str, by: User | None) -> KnowledgeChange:
    """Hiding from a party leaves common knowledge, and hiding common knowledge leaves each party its own."""
    return _record(KnowledgeChange(map=stored, party=party, hides=True, cause=cause, by=by), what)


def look_around(party: Party, cause: str, by: User | None, entry: Entry | None = None) -> None:
    view = Knowledge.around(party.map.grid, [party.hex], party.campaign.sight_radius, Sight.VISITED)
    reveal(party.map, party, view, cause, by, entry)


def pass_on(source: Party, target: Party, cause: str, by: User | None) -> None:
    """Tell one party all that another knows, of every map."""
    for known in source.known.select_related("map"):
        reveal(known.map, target, unpack_knowledge(bytes(known.packed)), cause, by)


def take_back(party: Party, entries: Sequence[Entry]) -> None:
    """Add up the party's changes again without these entries' own, so that what else showed the same ground stays."""
    theirs = party.knowledge_changes.filter(entry__in=entries)
    maps = list(CampaignMap.objects.filter(id__in=theirs.values("map")))
    theirs.delete()
    for stored in maps:
        _store(stored, party, reduce(_after, party.knowledge_changes.filter(map=stored), Knowledge()))


def _record(change: KnowledgeChange, what: Knowledge) -> KnowledgeChange:
    with writing(change.map.campaign):
        change.packed = pack_knowledge(what)
        change.save()
        _store(change.map, change.party, _after(own_knowledge(change.map, change.party), change))
    return change


def _after(before: Knowledge, change: KnowledgeChange) -> Knowledge:
    what = unpack_knowledge(bytes(change.packed))
    return before.minus(what) if change.hides else before.plus(what)


def _store(stored: CampaignMap, party: Party | None, knowledge: Knowledge) -> None:
    KnownGround.objects.update_or_create(map=stored, party=party, defaults={"packed": pack_knowledge(knowledge)})
