from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.urls import reverse
from django.views.decorators.http import require_POST

from planner import access
from planner.forms.sharing import ShareForm
from planner.services.sharing.shares import share_map, undo_share
from planner.views.callers import caller
from planner.views.form_pages import form_page, objection, page_with_form, posted
from planner.views.htmx import go_to

_LATEST = 5


@page_with_form
def share(request: HttpRequest, party_id: str) -> HttpResponse:
    viewer, party = access.party(caller(request), party_id)
    form = ShareForm(posted(request), viewer, party)

    def save() -> str:
        made = share_map(party, by=viewer.user, **form.cleaned_data)
        news = f"{party.name} shared its map with {made.audience}." if made else "All of that was shared already."
        messages.success(request, news)
        return reverse("campaign-log", args=[party.campaign_id])

    past = viewer.past_expeditions[:_LATEST] if party.is_home else ()
    return form_page(request, "sharing/share.html", {"viewer": viewer, "party": party, "past": past}, form, save)


@require_POST
def undo(request: HttpRequest, share_id: str) -> HttpResponse:
    found = access.share(caller(request), share_id)
    if refusal := objection(lambda: undo_share(found)):
        messages.error(request, refusal)
    else:
        messages.success(
            request, "The sharing is undone. Ground that was seen, or shared at another time, stays known."
        )
    return go_to(request, reverse("campaign-log", args=[found.campaign_id]))
