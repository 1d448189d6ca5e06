"""The change feed: for each topic that a page follows, a digest of what its viewer may know of that.

A digest is made from queries, and from no cache that would spare one: see `feed_readings`.
"""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from typing import Any

from django.db.models import Count, Max, QuerySet, Sum
from django.utils import timezone
from django.utils.crypto import salted_hmac

from planner.access import Viewer
from planner.models import Campaign, Item, Orders, Party, Picture, Sheet
from planner.queries.campaigns.feed_watch import WatchedMap
from planner.queries.day.dice_basis import choices_by_party, dice_setup
from planner.queries.day.settings import astray_of
from planner.queries.day.tables import tables_known_to_players
from planner.queries.fog.knowledge import mark_of, surroundings_of
from planner.queries.log.log_news import last_told
from planner.queries.log.notes import visible_notes
from planner.queries.maps.pictures import picture_of
from planner.queries.sharing.shares import Readership
from planner.queries.turns.display import pointer_of
from planner.queries.turns.turn_states import turn_state

Digests = dict[str, str]

# A party's date would show in `day` when play by post begins.
_UNTOLD = ("last_write", "last_writes", "day")
_DICE = ("day_state", "dice_key", "inherited_dice")


@dataclass(frozen=True)
class Follower:
    """With no viewer, someone who has the party's read-only link or its display link."""

    campaign: Campaign
    viewer: Viewer | None
    party: Party | None


def digests(follower: Follower, topics: Iterable[str]) -> Digests:
    """Topics that are not open to the viewer are left out."""
    return {topic: _digest(topic, follower) for topic in _open_to(follower) if topic in topics}


def maps_behind(follower: Follower, topics: Iterable[str]) -> bool | WatchedMap:
    """Which edits of a map can change these topics' digests: any, none, or those in a party's surroundings."""
    if "maps" in topics or "everything" in topics:
        return True
    if "ground" in topics and (party := follower.party):
        return WatchedMap(party.map_id, party.map.revision, surroundings_of(party))
    return False


def _is_past_deadline(campaign: Campaign) -> bool:
    return bool(campaign.deadline and campaign.deadline < timezone.now())


def _digest(topic: str, follower: Follower) -> str:
    """It is keyed, so it tells nothing but that it has changed."""
    return salted_hmac("feed", repr(_TOPICS[topic](follower)), algorithm="sha256").hexdigest()[:12]


def _open_to(follower: Follower) -> list[str]:
    viewer, party = follower.viewer, follower.party
    if viewer is None:
        return ["log", "ground", "pointer"]
    topics = ["campaign", "parties", "weather", "shared"]
    if party:
        topics += ["sheets", "orders", "plans", "log", "ground", "pointer"] if viewer.acts_for(party) else ["sheets"]
    return [*topics, "maps", "everything", *(["dice", "display"] if party else [])] if viewer.is_gm else topics


def _rows(found: QuerySet[Any], *columns: str) -> list[Any]:
    return list(found.order_by("pk").values_list(*columns))


def _campaign(follower: Follower) -> object:
    """Its settings and rules, and the viewer's place in it."""
    campaign, viewer, party = follower.campaign, follower.viewer, follower.party
    assert viewer
    names = [field.attname for field in Campaign._meta.fields if field.attname not in _UNTOLD]
    settings = [getattr(campaign, name) for name in names]
    return settings, _is_past_deadline(campaign), viewer.is_gm, party and party.name


def _weather(follower: Follower) -> object:
    return tables_known_to_players(follower.campaign)


def _parties(follower: Follower) -> object:
    """Those in sight: where they are, and who is in them."""
    assert follower.viewer
    parties = follower.viewer.visible_parties
    places = [(one.id, one.name, one.map_id, one.hex, one.day, bool(one.momentum.get("spent"))) for one in parties]
    lost = [astray_of(one) for one in parties] if follower.viewer.is_gm else []
    return places, lost, _rows(Sheet.objects.filter(party__in=parties), "party", "name", "kind", "owner")


def _sheets(follower: Follower) -> object:
    party = follower.party
    assert party
    return _rows(party.sheets.all()), _rows(Item.objects.filter(sheet__party=party)), party.days_unfed


def _orders(follower: Follower) -> object:
    """With where and when the party stands. Of a draft, players know only that it has closed the orders."""
    party = follower.party
    assert party
    told = [field.attname for field in Party._meta.fields if field.attname not in _DICE]
    return _rows(Party.objects.filter(id=party.id), *told), _rows(Orders.objects.filter(party=party)), turn_state(party)


def _plans(follower: Follower) -> object:
    party = follower.party
    assert party
    plans = party.map.plans.all()
    return _rows(
        plans if follower.campaign.parties_see_each_other else plans.filter(party=party), "id", "name", "query"
    )


def _log(follower: Follower) -> object:
    party = follower.party
    assert party
    notes = visible_notes(party, follower.viewer).aggregate(Count("id"), Max("changed"), Sum("version"))
    return party.name, party.revision, follower.campaign.calendar, notes, last_told(party)


def _shared(follower: Follower) -> object:
    assert follower.viewer
    return Readership.of(follower.viewer).summary()


def _ground(follower: Follower) -> object:
    """The party's map, as it is drawn for the party."""
    party = follower.party
    assert party
    picture = None if astray_of(party) else picture_of(party.map)
    face = (picture.id, picture.pins) if picture and picture.shown == Picture.Shown.EVERYONE else None
    return mark_of(party), party.map.name, face


def _maps(follower: Follower) -> object:
    campaign = follower.campaign
    return _rows(campaign.maps.all(), "id", "name", "revision"), _rows(Picture.objects.filter(map__campaign=campaign))


def _dice(follower: Follower) -> object:
    party, choices = follower.party, choices_by_party(follower.campaign, 0)
    assert party
    return dice_setup(follower.campaign), choices[None], choices[party.id]


def _pointer(follower: Follower) -> object:
    assert follower.party
    pointer = pointer_of(follower.party)
    return pointer and pointer.id


def _display(follower: Follower) -> object:
    assert follower.party
    return _rows(follower.party.display_links.all(), "id")


def _everything(follower: Follower) -> object:
    return _is_past_deadline(follower.campaign), follower.campaign.last_write


_TOPICS: dict[str, Callable[[Follower], object]] = {
    "campaign": _campaign,
    "parties": _parties,
    "weather": _weather,
    "sheets": _sheets,
    "orders": _orders,
    "plans": _plans,
    "log": _log,
    "shared": _shared,
    "ground": _ground,
    "maps": _maps,
    "dice": _dice,
    "pointer": _pointer,
    "display": _display,
    "everything": _everything,
}
