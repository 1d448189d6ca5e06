"""Making and revoking tokens for the API, on the Account page."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_POST

from planner.core.errors import Refused
from planner.forms.accounts import TokenForm
from planner.services.accounts import tokens
from planner.views.callers import caller


@require_POST
def make(request: HttpRequest) -> HttpResponse:
    form = TokenForm(request.POST)
    if form.is_valid():
        try:
            return _shown(request, TokenForm(), tokens.make_token(caller(request).user, **form.cleaned_data))
        except Refused as refusal:
            form.add_error(None, str(refusal))
    return _shown(request, form)


@require_POST
def revoke(request: HttpRequest, token_id: str) -> HttpResponse:
    tokens.revoke_token(caller(request).user, token_id)
    return _shown(request, TokenForm())


def _shown(request: HttpRequest, form: TokenForm, secret: str = "") -> HttpResponse:
    """Not by a redirect, for which the secret would have to be stored."""
    return render(request, "accounts/tokens.html", {"token_form": form, "secret": secret})
