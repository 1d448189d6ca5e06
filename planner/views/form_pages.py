"""Pages that are posted to their own address. htmx swaps in only the errors, so passwords and chosen files stay."""

from collections.abc import Callable, Mapping
from typing import Any

from django.forms import BaseForm
from django.http import HttpRequest, HttpResponse, QueryDict
from django.shortcuts import render
from django.views.decorators.http import require_http_methods

from planner.core.errors import Refused
from planner.views.htmx import go_to, wants_fragment

page_with_form = require_http_methods(["GET", "HEAD", "POST"])


def posted(request: HttpRequest) -> QueryDict | None:
    return request.POST if request.method == "POST" else None


def form_page(
    request: HttpRequest, template: str, context: Mapping[str, Any], form: BaseForm, save: Callable[[], str]
) -> HttpResponse:
    """`save` runs if the form is valid, and returns where to go next."""
    if form.is_valid():
        try:
            return go_to(request, save())
        except Refused as refusal:
            form.add_error(None, str(refusal))
    is_fragment = form.is_bound and wants_fragment(request)
    return render(request, "parts/form_errors.html" if is_fragment else template, {**context, "form": form})


def objection(check: Callable[[], None]) -> str:
    """Run `check`, and say why it was refused, if it was."""
    try:
        check()
    except Refused as refusal:
        return str(refusal)
    return ""
