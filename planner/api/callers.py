"""Who is calling the API. Only a token says so: with no session, no other site can call it in a user's name."""

from collections.abc import Callable

from django.contrib.auth.models import AnonymousUser
from django.http import HttpRequest, HttpResponse

from planner import access
from planner.access import Caller
from planner.api.errors import ApiError, Code, is_for_api
from planner.models import ApiToken

View = Callable[[HttpRequest], HttpResponse]
_TOKEN = "arcadia.token"


def bearer_only(get_response: View) -> View:
    """Middleware, so that the server's limits count a request against its token's account, or else as a visitor's."""

    def respond(request: HttpRequest) -> HttpResponse:
        if is_for_api(request.path):
            scheme, _, secret = request.headers.get("Authorization", "").partition(" ")
            token = access.api_token(secret.strip()) if scheme.lower() == "bearer" else None
            request.META[_TOKEN], request.user = token, token.user if token else AnonymousUser()
        return get_response(request)

    return respond


def token_of(request: HttpRequest) -> ApiToken:
    token: ApiToken | None = request.META.get(_TOKEN)
    if token is None:
        raise ApiError(
            Code.UNAUTHORIZED,
            "Send the header “Authorization: Bearer TOKEN”, with a token that is listed on your Account page.",
        )
    return token


def reader(request: HttpRequest) -> Caller:
    return Caller(token_of(request).user)


def writer(request: HttpRequest) -> Caller:
    token = token_of(request)
    if token.is_read_only:
        raise ApiError(Code.READ_ONLY)
    return Caller(token.user, is_writing=True)
