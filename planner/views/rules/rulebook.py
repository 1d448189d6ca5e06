from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_safe

from planner import access
from planner.queries.day.settings import day_settings_of
from planner.queries.day.table_pages import shown_to_all
from planner.queries.rules.campaign_rules import rules_of
from planner.queries.rules.day_in_rulebook import DayInRulebook
from planner.queries.rules.rulebook import Rulebook
from planner.views.callers import caller


@require_safe
def page(request: HttpRequest, campaign_id: str) -> HttpResponse:
    viewer = access.viewer(caller(request), campaign_id)
    rules = rules_of(viewer.campaign)
    book = Rulebook(rules)
    day = DayInRulebook(book.cells, day_settings_of(viewer.campaign))
    context = {"viewer": viewer, "rules": rules, "book": book, "day": day}
    return render(request, "rules/page.html", context | {"weather_tables": shown_to_all(viewer.campaign)})
