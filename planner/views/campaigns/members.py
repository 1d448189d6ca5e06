"""Who is in a campaign, and the links that let others in."""

from django.contrib import messages
from django.db.models import Prefetch
from django.forms import Form
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404
from django.urls import reverse
from django.views.decorators.http import require_POST

from planner import access
from planner.access import Viewer
from planner.core.errors import unknown
from planner.core.fields import one_line
from planner.forms.campaigns.invitations import InvitationForm, map_label
from planner.forms.campaigns.lifecycle import RemoveMemberForm
from planner.models import Invitation, Role, Sheet
from planner.queries.maps.true_maps import true_map
from planner.queries.rules.campaign_rules import rules_of
from planner.services.campaigns import invitations, members, stand_ins
from planner.views.callers import caller
from planner.views.form_pages import form_page, objection, page_with_form, posted
from planner.views.htmx import go_to
from planner.views.links import site_of


@page_with_form
def page(request: HttpRequest, campaign_id: str) -> HttpResponse:
    viewer = access.viewer(caller(request), campaign_id, gm=True)
    campaign = viewer.campaign
    form = InvitationForm(posted(request), viewer.parties, list(campaign.maps.all()), rules_of(campaign))

    def invite() -> str:
        days = form.cleaned_data["days"]
        if form.cleaned_data["role"] == Role.GM:
            invitations.invite_gms(campaign, days)
        elif party := form.chosen_party():
            invitations.invite_to_party(party, days)
        else:
            invitations.invite_to_start(*form.start(), days)
        return request.path

    characters = Sheet.objects.filter(party__campaign=campaign).select_related("party")
    memberships = campaign.memberships.select_related("user").order_by("role", "created")
    links = campaign.invitations.unexpired().select_related("party", "map", "stand_in").order_by("-created")
    context = {
        "viewer": viewer,
        "site": site_of(request),
        "memberships": memberships.prefetch_related(Prefetch("user__sheets", characters, "characters")),
        "stand_ins": campaign.stand_ins.order_by("id").prefetch_related(Prefetch("sheets", characters, "characters")),
        "links": [(invitation, _terms(invitation)) for invitation in links],
    }
    return form_page(request, "campaigns/members/page.html", context, form, invite)


@require_POST
def revoke(request: HttpRequest, campaign_id: str, invitation_id: str) -> HttpResponse:
    viewer = access.viewer(caller(request), campaign_id, gm=True, even_if_archived=True)
    reason = objection(lambda: invitations.revoke(viewer.campaign, invitation_id))
    messages.add_message(request, messages.ERROR if reason else messages.SUCCESS, reason or "That link is revoked.")
    return go_to(request, _page_for(viewer))


@require_POST
def fill_place(request: HttpRequest, campaign_id: str, user_id: int) -> HttpResponse:
    viewer = access.viewer(caller(request), campaign_id, gm=True)
    stand_in, chosen = (
        get_object_or_404(viewer.campaign.stand_ins, id=user_id),
        one_line(request.POST.get("member", "")),
    )
    member = get_object_or_404(viewer.campaign.memberships, id=chosen) if chosen else None

    def fill() -> None:
        if member:
            stand_ins.take_place(stand_in, member)
            role = ", as a GM" if stand_in.stands_in_as_gm else ""
            messages.success(request, f"{member} has taken the place of {stand_in.own_name}{role}.")
        else:
            invitations.invite_in_place_of(viewer.campaign, stand_in)
            messages.success(request, f"The link for {stand_in.own_name} is below. Send it to them alone.")

    if reason := objection(fill):
        messages.error(request, reason)
    return go_to(request, _page_for(viewer))


@require_POST
def change_role(request: HttpRequest, campaign_id: str, membership_id: str) -> HttpResponse:
    viewer = access.viewer(caller(request), campaign_id, gm=True)
    membership, role = get_object_or_404(viewer.campaign.memberships, id=membership_id), request.POST.get("role", "")

    def change() -> None:
        revoked = members.change_role(membership, Role(role))
        messages.success(
            request, " ".join([f"{membership} is now a {'GM' if membership.is_gm else 'player'}.", *revoked])
        )

    if role not in Role.values:
        messages.error(request, unknown("role", role, Role.values))
    elif reason := objection(change):
        messages.error(request, reason)
    elif membership.user_id == viewer.user.id and not membership.is_gm:
        return go_to(request, viewer.campaign.get_absolute_url())
    return go_to(request, _page_for(viewer))


@page_with_form
def remove(request: HttpRequest, campaign_id: str, membership_id: str) -> HttpResponse:
    viewer = access.viewer(caller(request), campaign_id, gm=True, even_if_archived=True)
    membership = get_object_or_404(viewer.campaign.memberships, id=membership_id)
    form = RemoveMemberForm(posted(request))

    def save() -> str:
        revoked = members.remove(membership, **form.cleaned_data)
        messages.success(request, " ".join([f"{membership} is no longer in {viewer.campaign}.", *revoked]))
        return reverse("home") if membership.user_id == viewer.user.id else _page_for(viewer)

    reason = objection(lambda: members.check_not_last_gm(membership))
    context = {"viewer": viewer, "member": membership, "objection": reason}
    return form_page(request, "campaigns/members/remove_member.html", context, form, save)


@page_with_form
def leave(request: HttpRequest, campaign_id: str) -> HttpResponse:
    viewer = access.viewer(caller(request), campaign_id, even_if_archived=True)
    membership = get_object_or_404(viewer.campaign.memberships, user=viewer.user)

    def save() -> str:
        revoked = members.leave(membership)
        messages.success(request, " ".join([f"You have left {viewer.campaign}.", *revoked]))
        return reverse("home")

    context = {"viewer": viewer, "objection": objection(lambda: members.check_not_last_gm(membership))}
    return form_page(request, "campaigns/members/leave.html", context, Form(posted(request)), save)


def _page_for(viewer: Viewer) -> str:
    return reverse("members", args=[viewer.campaign.id])


def _terms(invitation: Invitation) -> str:
    if invitation.party:
        return f"Players join {'the roster at ' if invitation.party.is_home else ''}{invitation.party}"
    if invitation.stand_in:
        return (
            f"One {'GM' if invitation.role == Role.GM else 'player'} takes the place of {invitation.stand_in.own_name}"
        )
    if invitation.map:
        start = true_map(invitation.map).describe(invitation.start)
        return f"Players each start a party at {start}, on {map_label(invitation.map)}"
    return "GMs, who see every secret"
