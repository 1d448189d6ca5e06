from django.core.exceptions import PermissionDenied
from django.http import HttpRequest, HttpResponse
from django.urls import reverse

from planner.access import Gone
from planner.forms.campaigns.invitations import JoinForm, NewcomerForm
from planner.models import Invitation
from planner.services.campaigns import invitations
from planner.views.accounts.logins import admit
from planner.views.callers import caller
from planner.views.form_pages import form_page, objection, page_with_form, posted
from planner.views.htmx import go_to


@page_with_form
def join(request: HttpRequest, token: str) -> HttpResponse:
    """Whoever has the link may see this page, so it names the campaign and the party to join, and nothing else."""
    invitation = Invitation.objects.select_related("campaign", "party").filter(token=token).first()
    user = caller(request).user if request.user.is_authenticated else None
    if invitation and user and invitation.campaign.memberships.filter(user=user).exists():
        return go_to(request, invitation.campaign.get_absolute_url())
    if invitation is None or not Invitation.objects.unexpired().contains(invitation):
        raise Gone(invitations.CLOSED)
    if reason := objection(lambda: invitations.check_admits(invitation, user)):
        raise PermissionDenied(reason)
    form = (JoinForm if user else NewcomerForm)(posted(request), invitation, user)

    def save() -> str:
        joiner = form.unsaved_user() if isinstance(form, NewcomerForm) else caller(request).user
        sheet = invitations.accept(invitation, joiner, **form.answers())
        if user is None:
            admit(request, joiner)
        if sheet:
            return f"{reverse('sheets', args=[sheet.party_id])}?new={sheet.id}"
        return invitation.campaign.get_absolute_url()

    left = user.former_sheets.filter(party__campaign=invitation.campaign) if user else None
    context = {"invitation": invitation, "has_left_others": left and "takes_back" not in form.fields}
    return form_page(request, "campaigns/members/join.html", context, form, save)
