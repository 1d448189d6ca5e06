"""Every change to what is known goes through here, and is kept with its cause."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import replace

from planner.core.day.settings import Part
from planner.core.fog.discovery import Learned, View
from planner.core.fog.knowledge import Knowledge
from planner.core.fog.secret_ground import at_second_hand
from planner.formats.packed import pack_knowledge, to_json, unpack_knowledge
from planner.models import CampaignMap, Entry, KnowledgeChange, KnownGround, Party, User
from planner.models.base import new_id
from planner.queries.day.settings import day_settings_of, day_state_of
from planner.queries.fog.knowledge import own_knowledge
from planner.queries.maps.true_maps import true_map
from planner.queries.rules.campaign_rules import rules_of
from planner.services.writing import writing


def reveal(
    stored: CampaignMap, party: Party | None, what: Knowledge, cause: str, by: User | None, entry: Entry | None = None
) -> KnowledgeChange:
    """With no party, it becomes common knowledge. With an `entry`, rewinding that takes it back."""
    return record(KnowledgeChange(map=stored, party=party, hides=False, cause=cause, by=by, entry=entry), what)


def hide(stored: CampaignMap, party: Party | None, what: Knowledge, cause: str, by: User | None) -> KnowledgeChange:
    """Hiding from a party leaves common knowledge, and hiding common knowledge leaves each party its own."""
    return record(KnowledgeChange(map=stored, party=party, hides=True, cause=cause, by=by), what)


def look_around(party: Party, cause: str, by: User | None, entry: Entry | None = None) -> None:
    """What a lost party sees is kept with its other sightings, until it notices."""
    campaign, state = party.campaign, day_state_of(party)
    view = View(state.true(party.hex), campaign.sight_radius, Part.SIGHT in day_settings_of(campaign).parts)
    if state.astray:
        party.day_state = to_json(replace(state, astray=state.astray.learning(Learned(views=(view,)))))
        party.save(update_fields=["day_state"])
    else:
        seen = Learned(visited=(party.hex,), views=(view,)).knowledge(true_map(party.map), rules_of(campaign))
        reveal(party.map, party, seen, cause, by, entry)


def pass_on(source: Party, target: Party, cause: str, by: User | None) -> None:
    """Tell one party all that another knows, of every map."""
    for known in source.known.select_related("map"):
        last = source.knowledge_changes.filter(map=known.map, strand="").last()
        brought = KnowledgeChange(map=known.map, party=target, hides=False, cause=cause, by=by, source=last)
        record(brought, unpack_knowledge(bytes(known.packed)))


def bequeath(absorbed: Party, target: Party) -> None:
    """Keep the changes of a party that has passed on all it knows and is about to go, so that they can be undone."""
    absorbed.knowledge_changes.filter(strand="").update(strand=new_id())
    absorbed.knowledge_changes.update(party=target)


def take_back(party: Party, entries: Sequence[Entry]) -> None:
    """Add up the party's changes again without these entries' own, so that what else showed the same ground stays."""
    theirs = party.knowledge_changes.filter(entry__in=entries)
    maps = list(CampaignMap.objects.filter(id__in=theirs.values("map")))
    theirs.delete()
    for stored in maps:
        add_up(stored, party.id)


def add_up(stored: CampaignMap, party_id: str | None, strand: str = "") -> None:
    """Make a sum again from the changes that stand, and then that of each party to which it was passed on."""
    stale = {(party_id, strand)}
    while stale:
        stale |= _add_up_one(stored, *stale.pop())


def record(change: KnowledgeChange, what: Knowledge) -> KnowledgeChange:
    with writing(change.map.campaign):
        change.packed = pack_knowledge(what)
        change.save()
        _store(change.map, change.party_id, _after(own_knowledge(change.map, change.party), change))
    return change


def _add_up_one(stored: CampaignMap, party_id: str | None, strand: str) -> set[tuple[str | None, str]]:
    """Returns the parties and strands whose sums this leaves out of date."""
    changes = stored.knowledge_changes.filter(party=party_id, strand=strand)
    passed_on = defaultdict(list)
    for brought in stored.knowledge_changes.filter(source__in=changes):
        passed_on[brought.source_id].append(brought)
    known, stale = Knowledge(), set()
    for change in changes:
        known = known if change.is_undone else _after(known, change)
        for brought in passed_on[change.id]:
            passed = at_second_hand(true_map(stored), known) if brought.share_id else known
            if (packed := pack_knowledge(passed)) != bytes(brought.packed):
                brought.packed = packed
                brought.save(update_fields=["packed"])
                stale.add((brought.party_id, brought.strand))
    if not strand:
        _store(stored, party_id, known)
    return stale


def _after(before: Knowledge, change: KnowledgeChange) -> Knowledge:
    what = unpack_knowledge(bytes(change.packed))
    return before.minus(what) if change.hides else before.plus(what)


def _store(stored: CampaignMap, party_id: str | None, knowledge: Knowledge) -> None:
    KnownGround.objects.update_or_create(map=stored, party_id=party_id, defaults={"packed": pack_knowledge(knowledge)})
