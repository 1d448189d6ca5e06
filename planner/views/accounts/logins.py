"""Making an account, and logging in and out."""

from django.conf import settings
from django.contrib import auth
from django.contrib.auth import views as auth_views
from django.http import HttpRequest, HttpResponse
from django.urls import reverse
from django.utils.crypto import constant_time_compare

from planner.access import Gone
from planner.forms.accounts import AccountForm, LoginForm
from planner.models import User
from planner.queries.account_links import owner_path
from planner.services.accounts.users import add_user
from planner.views.form_pages import form_page, page_with_form, posted

log_out = auth_views.LogoutView.as_view()


@page_with_form
def log_in(request: HttpRequest) -> HttpResponse:
    context = {"is_open": settings.OPEN_SIGN_UP, "has_owner": User.objects.has_owner()}
    view = auth_views.LoginView.as_view(
        template_name="accounts/login.html", form_class=LoginForm, extra_context=context
    )
    return view(request)  # type: ignore[return-value]


@page_with_form
def sign_up(request: HttpRequest) -> HttpResponse:
    if not settings.OPEN_SIGN_UP:
        raise Gone("Accounts here are made by invitation. Ask your GM for a link.")
    return _new_account(request, is_owner=False)


@page_with_form
def make_owner(request: HttpRequest, token: str) -> HttpResponse:
    path = owner_path()
    if path is None:
        raise Gone("This server has its owner already, so this link has done its job. Log in instead.")
    if not constant_time_compare(request.path, path):
        raise Gone("This is not the link that the server printed when it started. Is it complete?")
    return _new_account(request, is_owner=True)


def admit(request: HttpRequest, user: User) -> None:
    auth.login(request, user, settings.PASSWORD_BACKEND)


def _new_account(request: HttpRequest, *, is_owner: bool) -> HttpResponse:
    form = AccountForm(posted(request))

    def save() -> str:
        admit(request, add_user(form.unsaved_user(), is_owner=is_owner))
        return reverse("home")

    return form_page(request, "accounts/new.html", {"is_owner": is_owner}, form, save)
