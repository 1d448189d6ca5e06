from django.contrib.auth.decorators import login_not_required as public
from django.urls import path

from planner.views.accounts import logins, passwords, tokens

urlpatterns = [
    path("accounts/", passwords.account, name="account"),
    path("accounts/login/", public(logins.log_in), name="login"),
    path("accounts/logout/", public(logins.log_out), name="logout"),
    path("accounts/new/", public(logins.sign_up), name="sign-up"),
    path("accounts/owner/<slug:token>/", public(logins.make_owner), name="make-owner"),
    path("accounts/reset/<slug:uidb64>/<slug:token>/", public(passwords.reset), name="reset-password"),
    path("accounts/tokens/", tokens.make, name="make-token"),
    path("accounts/tokens/<slug:token_id>/revoke", tokens.revoke, name="revoke-token"),
    path("accounts/users/", passwords.users, name="users"),
    path("accounts/users/<int:user_id>/reset-link", passwords.reset_link, name="reset-link"),
]
