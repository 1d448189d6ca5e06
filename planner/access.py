"""Every lookup of a stored object on a caller's behalf, with the check of who may have it."""

from dataclasses import dataclass
from functools import cached_property
from typing import TypeVar
from uuid import UUID

from django.core.exceptions import PermissionDenied
from django.db.models import Q, QuerySet
from django.http import Http404
from django.shortcuts import get_object_or_404
from django.utils import timezone

from planner.core.rules.ruleset import Ruleset
from planner.models import (
    ApiToken,
    Campaign,
    CampaignMap,
    FormerPlayer,
    Forwarding,
    Membership,
    Party,
    PendingImport,
    Picture,
    Role,
    Share,
    Sheet,
    User,
    VisitorMap,
)
from planner.models.tokens import hashed

_Choice = TypeVar("_Choice", Party, CampaignMap)


@dataclass(frozen=True)
class Caller:
    """Whoever is asking, by any road. `visitor` is the key to what their browser has uploaded.

    `chosen` holds the ids of the parties and maps that it has shown, the latest first. They give no right to anything.
    """

    account: User | None
    visitor: str = ""
    is_writing: bool = False
    chosen: tuple[str, ...] = ()

    @property
    def user(self) -> User:
        assert self.account
        return self.account


class Gone(Http404):
    """Not found, with a message that is fit to show."""


class Moved(Http404):
    """The user's characters have left the party that was asked for, and are now in `party`."""

    def __init__(self, former_id: str, party: Party) -> None:
        super().__init__()
        self.former_id, self.party = former_id, party


def api_token(secret: str) -> ApiToken | None:
    return ApiToken.objects.select_related("user").filter(digest=hashed(secret), user__is_active=True).first()


def visitor_maps(caller: Caller) -> QuerySet[VisitorMap]:
    return _unexpired().filter(visitor=caller.visitor).order_by("-expires")


def visitor_map(caller: Caller, map_id: UUID) -> VisitorMap:
    found = _unexpired().filter(id=map_id).first()
    if found is None:
        raise Gone("This map is no longer kept. If it was yours, open its file again.")
    if found.visitor != caller.visitor:
        raise PermissionDenied(
            "This map is private. It can be seen only in the browser that opened it. Ask its owner for the file."
        )
    return found


def _unexpired() -> QuerySet[VisitorMap]:
    return VisitorMap.objects.filter(expires__gt=timezone.now()).defer("packed_file")


@dataclass
class Viewer:
    """One user's place in one campaign. `party` and `map` are those that the page is about, if any."""

    campaign: Campaign
    user: User
    is_gm: bool
    party: Party | None = None
    map: CampaignMap | None = None
    chosen: tuple[str, ...] = ()

    @cached_property
    def parties(self) -> list[Party]:
        """Those that this user may act for: all of them, for a GM. Home is one, and a past expedition is not."""
        parties = self.campaign.parties.on_the_map().select_related("map")
        return list(parties if self.is_gm else parties.filter(sheets__owner=self.user).distinct())

    @property
    def past_expeditions(self) -> QuerySet[Party]:
        """Those whose logs this user may open, the latest first."""
        past = self.campaign.parties.filter(stage=Party.Stage.RETURNED).order_by("-day", "-created")
        return past if self.is_gm else past.filter(former_players__user=self.user).distinct()

    @cached_property
    def visible_parties(self) -> list[Party]:
        """Those whose position, sheets and plans this user may see. Never their maps: that is `parties`."""
        sees_all = self.campaign.parties_see_each_other and not self.is_gm
        return list(self.campaign.parties.on_the_map().select_related("map")) if sees_all else self.parties

    def acts_for(self, party: Party) -> bool:
        if self.is_gm or party.campaign_id != self.campaign.id:
            return self.is_gm
        return party.id in (self._came_home_with if party.has_returned else self._has_sheets_in)

    @cached_property
    def _came_home_with(self) -> set[str]:
        return set(FormerPlayer.objects.filter(user=self.user).order_by().values_list("party", flat=True))

    @cached_property
    def _has_sheets_in(self) -> set[str]:
        """Far cheaper than `parties`."""
        return set(Sheet.objects.filter(owner=self.user).order_by().values_list("party", flat=True))

    @cached_property
    def maps(self) -> list[CampaignMap]:
        return list(self.campaign.maps.all()) if self.is_gm else []

    @property
    def party_for_tabs(self) -> Party | None:
        """The page's own, or else the one that was last chosen."""
        if self.party and self.acts_for(self.party):
            return self.party
        return self._last_chosen(self.parties) or next(iter(self.parties), None)

    @property
    def map_for_tabs(self) -> str | None:
        """An id, for a GM: of the page's own, or else of the one that was last chosen, or else of the party's."""
        if found := self.map or self._last_chosen(self.maps):
            return found.id
        party = self.party_for_tabs
        return next((one.id for one in self.maps if not party or one.id == party.map_id), None)

    def _last_chosen(self, rows: list[_Choice]) -> _Choice | None:
        by_id = {row.id: row for row in rows}
        return next((by_id[key] for key in self.chosen if key in by_id), None)


def check_owner(caller: Caller) -> None:
    if not caller.user.is_superuser:
        raise PermissionDenied("Only the owner of this server can do that.")


def viewers(caller: Caller) -> list[Viewer]:
    memberships = caller.user.memberships.select_related("campaign")
    return [Viewer(membership.campaign, caller.user, membership.is_gm) for membership in memberships]


def viewer(caller: Caller, campaign_id: str, *, gm: bool = False, even_if_archived: bool = False) -> Viewer:
    """404 for an outsider, 403 for a player where a GM is needed, and 403 for any write to an archived campaign."""
    user = caller.user
    membership = get_object_or_404(Membership.objects.select_related("campaign"), campaign=campaign_id, user=user)
    found = Viewer(membership.campaign, user, membership.role == Role.GM, chosen=caller.chosen)
    if gm and not found.is_gm:
        raise PermissionDenied("Only a GM of this campaign can do that.")
    if found.campaign.is_archived and caller.is_writing and not even_if_archived:
        raise PermissionDenied("This campaign is archived, so nothing in it can change. A GM can bring it back.")
    return found


def party(
    caller: Caller, party_id: str, *, gm: bool = False, to_look: bool = False, even_if_archived: bool = False
) -> tuple[Viewer, Party]:
    """A party that the user may act for; or, `to_look`, one that they may see. To others it does not exist."""
    found = Party.objects.select_related("map").filter(id=party_id).first()
    if found is None:
        raise _moved(caller.user, party_id) or Http404
    member = viewer(caller, found.campaign_id, even_if_archived=even_if_archived)
    if not member.acts_for(found):
        if not member.campaign.parties_see_each_other:
            raise _moved(member.user, party_id) or Http404
        if not to_look:
            raise _moved(member.user, party_id) or PermissionDenied("That is another party's business.")
    if gm and not member.is_gm:
        raise PermissionDenied("Only a GM of this campaign can do that.")
    found.campaign = found.map.campaign = member.campaign
    member.party = found
    return member, found


def _moved(user: User, party_id: str) -> Moved | None:
    """A player follows their own character, and a GM whoever left the party last."""
    gm_of = user.memberships.filter(role=Role.GM).values("campaign")
    theirs = Q(sheet__owner=user) | Q(sheet__party__campaign__in=gm_of)
    last = Forwarding.objects.filter(theirs, former_party=party_id).select_related("sheet__party").last()
    return Moved(party_id, last.sheet.party) if last else None


def sheet(caller: Caller, sheet_id: str, *, gm: bool = False, to_look: bool = False) -> tuple[Viewer, Sheet]:
    """A sheet of a party, under the same terms. Whether the user may edit it is for `may_edit` to say."""
    found = get_object_or_404(Sheet, id=sheet_id)
    member, found.party = party(caller, found.party_id, gm=gm, to_look=to_look)
    return member, found


def may_edit(member: Viewer, found: Sheet, rules: Ruleset) -> bool:
    """Players edit their own characters and their party's animals."""
    is_animal = rules.kinds[found.kind].role != "character"
    return member.is_gm or (member.acts_for(found.party) and (is_animal or found.owner_id == member.user.id))


def share(caller: Caller, share_id: str) -> Share:
    """For a GM, to undo."""
    found = get_object_or_404(Share, id=share_id)
    found.campaign = viewer(caller, found.campaign_id, gm=True).campaign
    return found


def campaign_map(caller: Caller, map_id: str) -> tuple[Viewer, CampaignMap]:
    """A stored map is for GMs alone. Players are never given its id, and to them it does not exist."""
    found = get_object_or_404(CampaignMap, id=map_id)
    member = viewer(caller, found.campaign_id)
    if not member.is_gm:
        raise Http404
    found.campaign, member.map = member.campaign, found
    return member, found


def pending_import(caller: Caller, import_id: str) -> tuple[Viewer | None, PendingImport]:
    """For the browser that uploaded it, while its user is still a GM of the campaign that it is for."""
    unexpired = PendingImport.objects.filter(expires__gt=timezone.now())
    found = unexpired.filter(id=import_id, uploader=caller.visitor).first()
    if found is None or found.user_id not in (None, caller.account and caller.account.id):
        raise Gone("This upload is no longer kept. If it was yours, choose its file again.")
    if found.campaign_id is None:
        return None, found
    member = viewer(caller, found.campaign_id, gm=True)
    found.campaign, member.map = member.campaign, found.map
    return member, found


def picture(caller: Caller, picture_id: str) -> Picture:
    """A whole picture is for its map's GMs or, until it has a map, for whoever uploaded it."""
    found = get_object_or_404(Picture, id=picture_id)
    if found.map_id:
        _, found.map = campaign_map(caller, found.map_id)
    elif found.uploader_id != caller.user.id:
        raise Http404
    return found
