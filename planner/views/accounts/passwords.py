"""Changing a password, and resetting one by a link from the server's owner."""

from django.conf import settings
from django.contrib import messages
from django.contrib.auth import update_session_auth_hash
from django.contrib.auth.views import PasswordResetConfirmView
from django.db.models.functions import Lower
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, render
from django.urls import reverse, reverse_lazy
from django.views.decorators.http import require_POST, require_safe

from planner import access
from planner.forms.accounts import ChangePasswordForm, ResetPasswordForm, TokenForm
from planner.models import User
from planner.queries.account_links import reset_path
from planner.services.accounts.tokens import revoke_tokens
from planner.views.callers import caller
from planner.views.form_pages import form_page, page_with_form, posted
from planner.views.links import site_of


class _Reset(PasswordResetConfirmView):
    def form_valid(self, form: ResetPasswordForm) -> HttpResponse:
        response = super().form_valid(form)
        _revoke_tokens(self.request)
        return response


def _revoke_tokens(request: HttpRequest) -> None:
    if revoke_tokens(caller(request).user):
        messages.info(request, "Your tokens are revoked. Make new ones for your bots under Account.")


reset = page_with_form(
    _Reset.as_view(
        template_name="accounts/reset.html",
        form_class=ResetPasswordForm,
        post_reset_login=True,
        post_reset_login_backend=settings.PASSWORD_BACKEND,
        success_url=reverse_lazy("home"),
    )
)


@page_with_form
def account(request: HttpRequest) -> HttpResponse:
    form = ChangePasswordForm(caller(request).user, posted(request))

    def save() -> str:
        update_session_auth_hash(request, form.save())
        messages.success(request, "Your password is changed, and your other browsers are logged out.")
        _revoke_tokens(request)
        return reverse("account")

    return form_page(request, "accounts/account.html", {"token_form": TokenForm()}, form, save)


@require_safe
def users(request: HttpRequest) -> HttpResponse:
    access.check_owner(caller(request))
    return render(
        request, "accounts/users.html", {"users": User.objects.filter(is_active=True).order_by(Lower("username"))}
    )


@require_POST
def reset_link(request: HttpRequest, user_id: int) -> HttpResponse:
    access.check_owner(caller(request))
    user = get_object_or_404(User, id=user_id, is_active=True)
    days = settings.PASSWORD_RESET_TIMEOUT // (24 * 60 * 60)
    context = {"subject": user, "path": reset_path(user), "site": site_of(request), "days": days}
    return render(request, "accounts/reset_link.html", context)
