import re

from django.http import HttpRequest, HttpResponse
from django.urls import reverse
from django.views.decorators.http import require_safe

from planner import access
from planner.queries.log.reports import log_report, turn_reports
from planner.views.callers import caller
from planner.views.downloads import chosen_format, export_page, zipped


@require_safe
def log(request: HttpRequest, party_id: str) -> HttpResponse:
    viewer, party = access.party(caller(request), party_id)
    has_private_notes = request.GET.get("private") == "on"
    report = log_report(party, _turn(request), viewer if has_private_notes else None)
    context = {"viewer": viewer, "back": reverse("log", args=[party.id]), "is_log": True}
    return export_page(request, report, context | {"has_private_notes": has_private_notes})


@require_safe
def every_party(request: HttpRequest, campaign_id: str) -> HttpResponse:
    """With no turn named, it is the one before that which is open for orders."""
    campaign = access.viewer(caller(request), campaign_id, gm=True).campaign
    turn = _turn(request) or max(campaign.turn - 1, 1)
    reports = [(f"Turn {turn} {party.name}", report) for party, report in turn_reports(campaign, turn)]
    if not reports:
        raise access.Gone(f"No party has played turn {turn} yet, so there are no reports of it.")
    return zipped(f"Turn {turn} {campaign.name}", reports, chosen_format(request))


def _turn(request: HttpRequest) -> int | None:
    text = request.GET.get("turn", "")
    if text and not re.fullmatch(r"[1-9][0-9]{0,8}", text):
        raise access.Gone("There is no such turn. Is the link complete?")
    return int(text) if text else None
