"""The API put together: how a request is read, and how whatever goes wrong is answered."""

from typing import Any

from django.core.exceptions import RequestDataTooBig
from django.http import Http404, HttpRequest, HttpResponse, JsonResponse
from ninja import NinjaAPI, Router
from ninja.errors import HttpError, ValidationErrorContext
from ninja.operation import Operation
from ninja.parser import Parser
from ninja.renderers import JSONRenderer
from ninja.security import HttpBearer
from pydantic_core import to_json

from planner.access import Moved
from planner.api import by_post, campaigns, log, maps, parties, planning, resolving
from planner.api.callers import token_of
from planner.api.description import INTRODUCTION, with_errors
from planner.api.errors import ApiError, Code, error_response
from planner.core.errors import Refused
from planner.core.text.validation import complaint
from planner.formats.json_file import JsonFile
from planner.models import ApiToken
from planner.services.accounts.receipts import KeyReused
from planner.services.log.entries import AlreadyDone
from planner.services.parties.sheets import Overtaken


class Token(HttpBearer):
    def __call__(self, request: HttpRequest) -> ApiToken:
        return self.authenticate(request, "")

    def authenticate(self, request: HttpRequest, token: str) -> ApiToken:
        """The middleware has already looked it up."""
        return token_of(request)


class _Parser(Parser):
    def parse_body(self, request: HttpRequest) -> Any:
        return JsonFile(request.body).data


class _Renderer(JSONRenderer):
    def render(self, request: HttpRequest, data: Any, *, response_status: int) -> bytes:
        """As a receipt's answer is written. Django's encoder would cut times to the millisecond."""
        return to_json(data)


class _Api(NinjaAPI):
    def get_openapi_operation_id(self, operation: Operation) -> str:
        return operation.view_func.__name__

    def get_operation_url_name(self, operation: Operation, router: Router) -> str:
        return "api-" + operation.view_func.__name__.replace("_", "-")

    def validation_error_from_error_contexts(self, error_contexts: list[ValidationErrorContext[Any]]) -> Any:
        location, message = complaint(error_contexts[0].pydantic_validation_error, {})
        return ApiError(Code.INVALID, message, field=".".join(map(str, location[1:] or location)))

    def on_exception(self, request: HttpRequest, exc: Any) -> HttpResponse:
        match exc:
            case ApiError():
                return error_response(exc.code, str(exc), **exc.more)
            case HttpError(status_code=400):
                return error_response(Code.BAD_JSON, f"The body cannot be read. {exc.__cause__}")
            case RequestDataTooBig():
                return error_response(Code.TOO_LARGE)
            case Moved():
                return error_response(Code.PARTY_MOVED, f"You are with {exc.party.name} now.", party_id=exc.party.id)
            case Http404():
                return error_response(Code.NOT_FOUND, "There is nothing with that id that you may see.")
            case KeyReused():
                return error_response(Code.KEY_REUSED, str(exc))
            case AlreadyDone() | Overtaken():
                return error_response(Code.STALE, str(exc))
            case Refused():
                return error_response(Code.REFUSED, str(exc))
        # The site's own handlers log it, tell a full disk from a fault, and answer in JSON here.
        raise exc


# The library's documentation pages load their scripts from another site, so there are none.
api = _Api(
    title="Arcadia",
    version="1",
    description=INTRODUCTION,
    openapi_url=None,
    auth=Token(),
    parser=_Parser(),
    renderer=_Renderer(),
)
for _module in (campaigns, parties, maps, planning, log, resolving, by_post):
    api.add_router("", _module.router)


@api.get("/openapi.json", auth=None, include_in_schema=False)
def description(request: HttpRequest) -> HttpResponse:
    return JsonResponse(with_errors(api.get_openapi_schema(path_prefix="/api/")), json_dumps_params={"indent": 1})
