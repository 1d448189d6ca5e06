"""Every error that the API answers with. Programs rely on these codes, so none is ever renamed."""

from enum import Enum

from django.http import HttpResponse, JsonResponse


class Code(Enum):
    BAD_REQUEST = 400, "The request is damaged, or names a host that the server does not answer to."
    BAD_JSON = 400, "The body is not JSON."
    UNAUTHORIZED = 401, "The token is missing, unknown or revoked."
    FORBIDDEN = 403, "Only a GM may do this, or it is another party's business, or the campaign is archived."
    READ_ONLY = 403, "The token is read-only."
    NOT_FOUND = 404, "There is no such address, or nothing there that you may see."
    PARTY_MOVED = 404, "After a split or a merge, your characters are in the party that `party_id` names."
    METHOD_NOT_ALLOWED = 405, "The address does not take this method. The `Allow` header has those that it does."
    STALE = 409, "Things have changed since you read them, so nothing was done. Read them again."
    KEY_REUSED = 409, "The `Idempotency-Key` was used for a different request."
    TOO_LARGE = 413, "The body is larger than 2.5 MB."
    INVALID = 422, "A key is missing or unknown, or its value is wrong. `field` says which."
    REFUSED = 422, "The game does not allow it: there is no route, say, or the deadline has passed."
    TOO_MANY_REQUESTS = 429, "Try again after the seconds in the `Retry-After` header."
    SERVER_ERROR = 500, "The fault is the server's, and its log has the details."
    UNAVAILABLE = 503, "The database is busy or away. Try again in a moment."
    DISK_FULL = 507, "The server has no room to write. Try again when it has."

    def __init__(self, status: int, meaning: str) -> None:
        self.status, self.meaning = status, meaning

    @property
    def word(self) -> str:
        return self.name.lower()

    @classmethod
    def of(cls, status: int) -> "Code":
        """The most general one."""
        return next((code for code in cls if code.status == status), cls.BAD_REQUEST)


class ApiError(Exception):
    def __init__(self, code: Code, message: str = "", **more: str) -> None:
        super().__init__(message)
        self.code, self.more = code, more


def is_for_api(path: str) -> bool:
    return f"{path}/".startswith("/api/")


def error_response(code: Code, message: str = "", **more: str) -> HttpResponse:
    response = JsonResponse({"code": code.word, "error": message or code.meaning, **more}, status=code.status)
    if code is Code.UNAUTHORIZED:
        response["WWW-Authenticate"] = "Bearer"
    return response
