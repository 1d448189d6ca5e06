"""What the GM's fog page reads. It is the whole truth, so none of it is for players."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property

from django.db.models import Q, QuerySet

from planner.core.fog.knowledge import Knowledge
from planner.core.fog.secret_ground import in_view
from planner.core.map.hexmap import HexMap
from planner.formats.packed import unpack_knowledge
from planner.models import CampaignMap, KnowledgeChange, Party, User
from planner.queries.fog.knowledge import knowledge_of, own_knowledge
from planner.queries.maps.true_maps import true_map


@dataclass(frozen=True)
class FogAudience:
    """Whom a GM tells about a map: one party, or with none, all present and future ones."""

    map: CampaignMap
    party: Party | None

    @property
    def name(self) -> str:
        return self.party.name if self.party else "everyone"

    @property
    def query(self) -> str:
        """Ends the address of anything that is asked or done for this audience."""
        return f"?party={self.party.id if self.party else ''}"

    @cached_property
    def truth(self) -> HexMap:
        return true_map(self.map)

    def knowledge(self) -> Knowledge:
        return in_view(self.truth, knowledge_of(self.map, self.party))

    def own_knowledge(self) -> Knowledge:
        return own_knowledge(self.map, self.party)

    def beyond_reach(self) -> Iterator[Knowledge]:
        """What hiding from this audience leaves alone: common knowledge, or else each party's own."""
        for packed in self.map.known.filter(party__isnull=bool(self.party)).values_list("packed", flat=True):
            yield unpack_knowledge(bytes(packed))

    def changes(self) -> QuerySet[KnowledgeChange]:
        changes = self.map.knowledge_changes.filter(Q(party=None) | Q(party=self.party))
        return changes.exclude(~Q(strand=""), state="").select_related("by").order_by("-id")

    def next_to_reverse(self, by: User, *, is_undo: bool) -> KnowledgeChange | None:
        """Each GM goes back through their own changes, among those that bear on this audience."""
        own, states = self.changes().filter(by=by).defer("packed"), KnowledgeChange.State
        return own.filter(state=states.DONE).first() if is_undo else own.filter(state=states.UNDONE).last()

    def describe(self, change: KnowledgeChange) -> str:
        return f"{change.cause}, for everyone" if self.party and not change.party_id else change.cause


def hexes_in(change: KnowledgeChange) -> int:
    return unpack_knowledge(bytes(change.packed)).hex_count
