"""One-time links. Nothing is stored: each is signed with the secret key, and holds only until it has done its job."""

from django.contrib.auth.tokens import default_token_generator
from django.urls import reverse
from django.utils.crypto import salted_hmac
from django.utils.http import urlsafe_base64_encode

from planner.models import User


def owner_path() -> str | None:
    """Where the owner's account is made, as long as there is none."""
    if User.objects.has_owner():
        return None
    return reverse("make-owner", args=[salted_hmac("arcadia.owner", "", algorithm="sha256").hexdigest()[:32]])


def reset_path(user: User) -> str:
    uid = urlsafe_base64_encode(str(user.id).encode())
    return reverse("reset-password", args=[uid, default_token_generator.make_token(user)])
