"""A party shares its map, and a GM undoes that."""

from collections.abc import Iterable

from planner.core.day.settings import Part
from planner.core.errors import Refused
from planner.core.fog.knowledge import Knowledge
from planner.core.fog.secret_ground import at_second_hand
from planner.formats.packed import pack_knowledge, unpack_knowledge
from planner.models import CampaignMap, Entry, KnowledgeChange, Note, Party, Share, User
from planner.queries.day.settings import astray_of, day_settings_on
from planner.queries.maps.true_maps import true_map
from planner.queries.sharing.shares import given_to, players_on_both_sides, shareable_notes
from planner.queries.turns.turn_states import is_gm_of
from planner.services.fog.knowledge import add_up, record
from planner.services.news.announcing import announce_share
from planner.services.writing import writing


def share_map(
    party: Party, to: Party | None, by: User, notes: Iterable[Note] = (), *, with_log: bool = True, known_as: str = ""
) -> Share | None:
    """With one party, or with everyone. Returns None if nothing has happened that they were not given before.

    What a lost party has seen is not in its knowledge, so it stays behind. Its entries and notes are taken like any
    others, so that its players see no difference, and `queries.sharing` keeps them from everybody else.
    `known_as` is the sharer's name for the other party, which may have been renamed since they heard of it.
    """
    with writing(party.campaign, party, *filter(None, [to])):
        if to and (to == party or to.campaign_id != party.campaign_id):
            raise Refused("Choose another party of this campaign.")
        _check_no_gap_can_show(party, to, by)
        earlier = given_to(party, to)
        played = party.entries.filter(is_rewound=False, kind__in=Entry.PLAYED)
        entries = list(played.exclude(shares__in=earlier).only("id")) if with_log else []
        picked = list(shareable_notes(party).filter(id__in=[note.id for note in notes]).exclude(shares__in=earlier))
        given = KnowledgeChange.objects.filter(share__in=earlier)
        ground = {
            stored: known
            for stored, known in _ground_of(party).items()
            if not given.filter(map=stored, packed=pack_knowledge(known)).exists()
        }
        # Whether its travels have added any ground would tell a party whether it is lost.
        last = earlier.filter(giver=party).order_by("created").last()
        has_played = (played.filter(created__gt=last.created) if last else played).exists()
        if not (entries or picked or ground or has_played):
            return None
        share = party.campaign.shares.create(
            giver=party, giver_name=party.name, recipient_name=(known_as or to.name) if to else "", by=by
        )
        share.parties.add(*filter(None, [party, to]))
        share.entries.add(*entries)
        share.notes.add(*picked)
        for stored, known in ground.items():
            _hand_over(share, stored, to, known)
        announce_share(share)
    return share


def undo_share(share: Share) -> None:
    """Its changes keep their places, since what was passed on afterwards is counted from them."""
    with writing(share.campaign, share):
        if share.is_undone:
            return
        share.is_undone = True
        share.save(update_fields=["is_undone"])
        share.changes.update(state=KnowledgeChange.State.DROPPED)
        for change in share.changes.select_related("map"):
            add_up(change.map, change.party_id, change.strand)


def _check_no_gap_can_show(party: Party, to: Party | None, by: User) -> None:
    """What a lost party's share lacks would tell a player on both sides. So would a refusal that only it met."""
    if not (onlooker := players_on_both_sides(party, to).first()):
        return
    if not is_gm_of(by, party):
        settings = day_settings_on(party.map)
        if party.is_afield and Part.LOST in settings.parts and not settings.lost_costs_hours:
            raise Refused(
                f"{party.name} cannot be sure where it is, and one of its players also has another party’s map. "
                "Ask your GM to share this, or share it once you have come home."
            )
    elif astray_of(party):
        raise Refused(
            f"{party.name} is lost, and {onlooker} could tell that from another party’s map, where its latest "
            "ground would be missing. Share this once it has noticed."
        )


def _ground_of(party: Party) -> dict[CampaignMap, Knowledge]:
    return {
        known.map: at_second_hand(true_map(known.map), unpack_knowledge(bytes(known.packed)))
        for known in party.known.select_related("map")
    }


def _hand_over(share: Share, stored: CampaignMap, to: Party | None, known: Knowledge) -> None:
    """It is counted up to a mark in the giver's history that no rewind removes, so it follows what is taken back."""
    common = {"map": stored, "hides": False, "by": share.by}
    mark = KnowledgeChange(party=share.giver, cause=f"Shared its map with {share.audience}", **common)
    record(mark, Knowledge())
    record(KnowledgeChange(party=to, cause=f"Shared by {share.giver_name}", source=mark, share=share, **common), known)
