from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_safe

from planner import access
from planner.queries.rules.campaign_rules import rules_of
from planner.queries.rules.rulebook import Rulebook
from planner.views.callers import caller


@require_safe
def page(request: HttpRequest, campaign_id: str) -> HttpResponse:
    viewer = access.viewer(caller(request), campaign_id)
    rules = rules_of(viewer.campaign)
    return render(request, "rules/page.html", {"viewer": viewer, "rules": rules, "book": Rulebook(rules)})
