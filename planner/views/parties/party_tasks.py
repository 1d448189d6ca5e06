"""A GM's page of several forms about one party, each of which is posted to an address of its own."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from functools import wraps
from typing import Any

from django.contrib import messages
from django.forms import Form
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.urls import reverse
from django.views.decorators.http import require_POST

from planner import access
from planner.models import Party, User
from planner.services.log.entries import AlreadyDone
from planner.views.callers import caller
from planner.views.form_pages import form_page


@dataclass(frozen=True)
class TaskPage:
    """`context_of` gives the forms' `initial` values too, by the forms' names."""

    url_name: str
    template: str
    forms: Mapping[str, Callable[..., Form]]
    context_of: Callable[[access.Viewer, Party], dict[str, Any]]

    def show(self, request: HttpRequest, party_id: str) -> HttpResponse:
        return render(request, self.template, self._context(*access.party(caller(request), party_id, gm=True)))

    def action(self, act: Callable[[Party, Any, User], tuple[str, str]]) -> Callable[[HttpRequest, str], HttpResponse]:
        """The view for the form of `act`'s own name. `act` gives the news, and the page to tell it on."""

        @require_POST
        @wraps(act)
        def view(request: HttpRequest, party_id: str) -> HttpResponse:
            viewer, party = access.party(caller(request), party_id, gm=True)
            context = self._context(viewer, party)
            form = context["forms"][act.__name__] = self.forms[act.__name__](viewer.campaign, party, data=request.POST)

            def save() -> str:
                try:
                    news, url = act(party, form, viewer.user)
                except AlreadyDone as refusal:
                    # The page is out of date, so it must be drawn again before its form is of any use.
                    messages.error(request, str(refusal))
                    return reverse(self.url_name, args=[party.id])
                messages.success(request, news)
                return url

            return form_page(request, self.template, context, form, save)

        return view

    def _context(self, viewer: access.Viewer, party: Party) -> dict[str, Any]:
        context = self.context_of(viewer, party)
        initial = context["initial"]
        forms = {name: form(viewer.campaign, party, initial=initial.get(name)) for name, form in self.forms.items()}
        return {"viewer": viewer, "party": party, "forms": forms, **context}
