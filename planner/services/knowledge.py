"""Every change to what is known goes through here, and is kept with its cause."""

from planner.core.knowledge import Knowledge, Sight
from planner.formats.packed import pack_knowledge, unpack_knowledge
from planner.models import CampaignMap, KnowledgeChange, KnownGround, Party, User
from planner.queries.knowledge import own_knowledge
from planner.services.writing import writing


def reveal(stored: CampaignMap, party: Party | None, what: Knowledge, cause: str, by: User | None) -> KnowledgeChange:
    """With no party, it becomes common knowledge."""
    return _record(KnowledgeChange(map=stored, party=party, hides=False, cause=cause, by=by), what)


def hide(stored: CampaignMap, party: Party | None, what: Knowledge, cause: str, by: User | None) -> KnowledgeChange:
    """Hiding from a party leaves common knowledge, and hiding common knowledge leaves each party its own."""
    return _record(KnowledgeChange(map=stored, party=party, hides=True, cause=cause, by=by), what)


def look_around(party: Party, cause: str, by: User | None) -> None:
    view = Knowledge.around(party.map.grid, [party.hex], party.campaign.sight_radius, Sight.VISITED)
    reveal(party.map, party, view, cause, by)


def pass_on(source: Party, target: Party, cause: str, by: User | None) -> None:
    """Tell one party all that another knows, of every map."""
    for known in source.known.select_related("map"):
        reveal(known.map, target, unpack_knowledge(bytes(known.packed)), cause, by)


def _record(change: KnowledgeChange, what: Knowledge) -> KnowledgeChange:
    with writing(change.map.campaign):
        change.packed = pack_knowledge(what)
        change.save()
        before = own_knowledge(change.map, change.party)
        after = before.minus(what) if change.hides else before.plus(what)
        KnownGround.objects.update_or_create(
            map=change.map, party=change.party, defaults={"packed": pack_knowledge(after)}
        )
    return change
