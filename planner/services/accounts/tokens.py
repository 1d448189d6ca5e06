from secrets import token_urlsafe

from planner.core.errors import Refused
from planner.models import User
from planner.models.tokens import hashed

MAX_TOKENS = 20


def make_token(user: User, name: str, *, is_read_only: bool = False) -> str:
    """Returns the secret, which cannot be had again. Its prefix lets it be recognised where it should not be."""
    if user.api_tokens.count() >= MAX_TOKENS:
        raise Refused(f"An account has {MAX_TOKENS} tokens at most. Revoke one that you no longer use.")
    secret = f"arcadia_{token_urlsafe(32)}"
    user.api_tokens.create(name=name, digest=hashed(secret), is_read_only=is_read_only)
    return secret


def revoke_token(user: User, token_id: str) -> None:
    user.api_tokens.filter(id=token_id).delete()


def revoke_tokens(user: User) -> int:
    """For a new password: whoever knew the old one could have made a token with it."""
    _, counts = user.api_tokens.all().delete()
    return counts.get("planner.ApiToken", 0)
