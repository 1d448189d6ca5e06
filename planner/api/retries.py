"""Answering a write that is sent again as it was answered the first time."""

import json
from collections.abc import Callable
from datetime import timedelta
from typing import Annotated

from django.http import HttpRequest, HttpResponse
from ninja import Header
from pydantic import BaseModel

from planner.api.callers import token_of
from planner.formats.json_file import JsonFile
from planner.models import Campaign
from planner.queries.marks import digest
from planner.services.accounts.receipts import Attempt

WITH_A_KEY, WITH_NO_KEY = timedelta(hours=24), timedelta(minutes=10)

Key = Annotated[
    str,
    Header(
        alias="Idempotency-Key",
        max_length=255,
        description="Any text that is new for each write, such as a UUID. A retry sends the same one.",
    ),
]
Write = Callable[[], BaseModel]


def once(
    request: HttpRequest, key: str, campaign: Campaign, prepare: Callable[[], Write], *, is_repeatable: bool = False
) -> HttpResponse:
    """`prepare` does the slow work, while other writers go on, and returns the write itself.

    With no key, a request is known by what it asks, unless it `is_repeatable`: harmless twice, and perhaps meant so.
    """
    asked = digest(request.path, json.dumps(JsonFile(request.body).data, sort_keys=True, default=str))
    if is_repeatable and not key:
        return as_json(prepare()().model_dump_json())
    attempt = Attempt(token_of(request), digest(key) if key else asked, asked, WITH_A_KEY if key else WITH_NO_KEY)
    if not (answer := attempt.earlier_answer()):
        write = prepare()
        answer = attempt.carry_out(campaign, lambda: write().model_dump_json())
    return as_json(answer)


def as_json(content: str | bytes) -> HttpResponse:
    return HttpResponse(content, content_type="application/json; charset=utf-8")
