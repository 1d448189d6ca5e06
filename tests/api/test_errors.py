import errno
import json
import re
from pathlib import Path

import pytest
from django.test import Client

from arcadia import limits
from arcadia.concurrency import ThreadQuota
from planner.api.errors import Code
from planner.api.shapes import Answer, Body
from planner.models import Note, Receipt
from tests.bots import Bot, failure, to


def test_whatever_is_wrong_with_a_request_is_named_in_json(cast):
    bot, party = Bot(cast.player), f"/parties/{cast.party.id}"
    for path, body, status, code, words in [
        ("", None, 404, "not_found", "openapi.json"),
        ("/", {}, 404, "not_found", "openapi.json"),
        ("/docs", None, 404, "not_found", "openapi.json"),
        ("/parties/%00", None, 404, "not_found", "openapi.json"),
        ("/parties/0123", None, 404, "not_found", "that id"),
        ("/campaigns", {}, 405, "method_not_allowed", "GET"),
        ("/openapi.json", {}, 405, "method_not_allowed", "GET"),
        (f"{party}/log?to=x", None, 422, "invalid", "“to” must be a whole number"),
        (f"{party}/plan", "{'stops'", 400, "bad_json", "double quotes"),
        (f"{party}/plan", "[" * 100_000, 400, "bad_json", "nested"),
        (f"{party}/plan", b"\xff\x00\x01", 400, "bad_json", ""),
        (f"{party}/plan", " " * 3_000_000, 413, "too_large", "2.5 MB"),
        (f"{party}/plan", "", 422, "invalid", "missing"),
        (f"{party}/plan", [], 422, "invalid", "braces"),
        (f"{party}/plan", {"stop": []}, 422, "invalid", "Did you mean “stops”"),
        (f"{party}/plan", to([1, 2, 3]), 422, "invalid", "two whole numbers"),
        (f"{party}/plan", to("Hoem"), 422, "refused", "Did you mean “Home”"),
        (f"{party}/plan", to("Home", pace="fast"), 422, "refused", "pace"),
        (f"{party}/orders", to("Home"), 422, "invalid", "“revision” is missing"),
        (f"{party}/orders", {"revision": 0}, 422, "refused", "go nowhere"),
        (f"{party}/orders", to("Nowhere", revision=10**30), 409, "stale", "Look again"),
        (f"{party}/orders", {"revision": 0, "message": "\ud800"}, 422, "invalid", "message"),
        (f"{party}/notes", {"text": "\0"}, 422, "invalid", "Write something"),
        (f"{party}/notes", {"text": "Hi", "audience": "gms"}, 422, "invalid", "audience"),
        (f"{party}/preview", {}, 403, "forbidden", "Only a GM"),
    ]:
        response = bot.send(path, body)
        assert failure(response) == (status, code), (path, response.text)
        assert words in response.json()["error"]
    assert bot.send(f"{party}/plan", to([1, 2, 3])).json()["field"] == "stops.0.at"
    assert failure(bot.client.get("/api/campaigns", headers={"Host": "elsewhere.invalid"})) == (400, "bad_request")


@pytest.mark.parametrize(
    ("trouble", "answer"), [(OSError(errno.ENOSPC, "Full"), (507, "disk_full")), (KeyError(), (500, "server_error"))]
)
def test_a_write_whose_receipt_cannot_be_kept_is_not_made(cast, monkeypatch, trouble, answer):
    def fail(*_, **__):
        raise trouble

    monkeypatch.setattr(Receipt, "save", fail)
    bot = Bot(cast.player)
    bot.client.raise_request_exception = False
    assert bot.fails(f"/parties/{cast.party.id}/notes", {"text": "Hello"}) == answer
    assert not Note.objects.exists()


def test_a_token_has_its_accounts_limits_and_a_bad_one_a_visitors(cast, monkeypatch):
    monkeypatch.setattr(limits, "BURST", 0)
    bot, far = Bot(cast.player), {"REMOTE_ADDR": "192.0.2.1"}
    guesses = [bot.client.get("/api/campaigns", headers={"Authorization": "Bearer no"}, **far) for _ in range(2)]
    assert list(map(failure, guesses)) == [(401, "unauthorized"), (429, "too_many_requests")]
    assert bot.client.get("/api/campaigns", **far).status_code == 200
    monkeypatch.setattr(limits, "ONE_USER", ThreadQuota(0, 0))
    busy = bot.send("/campaigns")
    assert (failure(busy), busy["Retry-After"]) == ((429, "too_many_requests"), "10")


def shapes(base):
    for shape in base.__subclasses__():
        yield from (shape, *shapes(shape))


def test_the_description_is_whole_and_its_examples_are_valid():
    text = Client().get("/api/openapi.json").text
    description, manual = json.loads(text), (Path(__file__).parents[2] / "docs/api.md").read_text()
    for kind, name in re.findall(r'"#/components/(\w+)/(\w+)"', text):
        assert name in description["components"][kind]
    assert all(f"`{code.word}`" in part for code in Code for part in (description["info"]["description"], manual))
    for path, methods in description["paths"].items():
        for operation in methods.values():
            assert operation["description"] and operation["security"], path  # noqa: PT018
            if body := operation.get("requestBody"):
                name = body["content"]["application/json"]["schema"]["$ref"].split("/")[-1]
                assert description["components"]["schemas"][name]["examples"], path
    everything = [*shapes(Answer), *shapes(Body)]
    # Of two shapes with one name, the description would keep only one.
    assert len({shape.__name__ for shape in everything}) == len(set(everything))
    for shape in everything:
        for example in shape.model_config.get("json_schema_extra", {}).get("examples", []):
            shape.model_validate(example)
