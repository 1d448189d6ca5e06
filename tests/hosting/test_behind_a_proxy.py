"""A real server, sent the headers that the documented proxy sends."""

import json
import os
import re
import sqlite3
import subprocess
import sys
from contextlib import ExitStack, closing
from http.client import HTTPConnection
from select import select
from urllib.parse import parse_qs, urlencode, urlsplit

import pytest

from arcadia.addresses import https_origin
from arcadia.server import KEPT_OPEN
from planner.core.fields import MAX_NAME
from planner.core.travel.party import MAX_MOVERS
from tests.hosting.nginx import documented_nginx
from tests.servers import MANAGE, serving

SITE = "https://arcadia.example.org"
PROXIED = {"Host": "arcadia.example.org", "X-Forwarded-Proto": "https", "X-Forwarded-For": "192.0.2.7"}
ROOM = 1024 * 1024
WITH_LITTLE_ROOM = f"""
import os; os.environ["DJANGO_SETTINGS_MODULE"] = "arcadia.settings"
import django; django.setup()
from arcadia import cli, server; server.MAX_BYTES_ARRIVING = {ROOM}; cli.main()
"""


@pytest.fixture(scope="module")
def environment(new_data_folder):
    return {"ARCADIA_DATA": str(new_data_folder()), "ARCADIA_URL": SITE, "DATABASE_URL": ""}


@pytest.fixture(scope="module")
def server(environment):
    with serving(environment, command=[sys.executable, "-c", WITH_LITTLE_ROOM]) as server:
        yield server


def ask(server, path, headers=PROXIED, form=None):
    with closing(HTTPConnection("127.0.0.1", server.port, timeout=60)) as connection:
        connection.request("POST" if form else "GET", path, form and urlencode(form), headers)
        response = connection.getresponse()
        response.text = response.read().decode()
        return response


def post(server, path, form, **headers):
    cookie = ask(server, path).headers["Set-Cookie"]
    assert "; Secure" in cookie
    token = re.match(r"csrftoken=(\w+)", cookie)[1]
    usual = {"Cookie": f"csrftoken={token}", "X-CSRFToken": token, "Content-Type": "application/x-www-form-urlencoded"}
    return ask(server, path, PROXIED | usual | {"Origin": SITE} | headers, form)


def test_the_deployment_check_is_clean(environment):
    as_deployed = os.environ | environment | {"DJANGO_ALLOW_ASYNC_UNSAFE": ""}
    checked = subprocess.run([*MANAGE, "check", "--deploy"], env=as_deployed, capture_output=True)
    assert b"no issues (3 silenced)" in checked.stdout


def test_only_the_health_check_answers_other_computers_without_https(server):
    assert ask(server, "/healthz", {"Host": "arcadia.example.org"}).text == "ok"
    for headers in ({"Host": "arcadia.example.org"}, {"Host": "192.0.2.1:8000"}, {"X-Forwarded-Proto": "http"}):
        moved = ask(server, "/chase/?a=1", headers)
        assert (moved.status, moved.headers["Location"]) == (307, f"{SITE}/chase/?a=1")
    assert ask(server, "/maps/").headers["Strict-Transport-Security"] == "max-age=31536000"
    assert ask(server, "/maps/", PROXIED | {"Host": "other.example.org"}).status == 400


def test_a_body_that_never_reaches_django_is_refused_in_json_by_the_api_alone(server):
    api, page = (ask(server, path, PROXIED | {"Content-Length": str(10**9)}) for path in ("/api/campaigns", "/maps/"))
    assert (api.status, api.headers["Content-Type"], json.loads(api.text)["code"]) == (
        413,
        "application/json",
        "too_large",
    )
    assert (page.status, page.headers.get_content_type()) == (413, "text/plain")


def test_the_printed_link_makes_the_owner_with_a_secure_cookie(server):
    path = re.search(rf"works once: {SITE}(\S+)", server.output)[1]
    form = {"username": "ann", "password1": "a long way round", "password2": "a long way round"}
    assert post(server, path, form, Origin="https://other.example.org").status == 403
    cookies = post(server, path, form).headers.get_all("Set-Cookie")
    assert any(cookie.startswith("sessionid=") and "; Secure" in cookie for cookie in cookies)


def test_a_failed_log_in_counts_against_the_address_that_the_proxy_saw(server, environment):
    form = {"username": "bob", "password": "wrong"}
    post(server, "/accounts/login/", form, **{"X-Forwarded-For": "192.0.2.99, 192.0.2.7"})
    with closing(sqlite3.connect(f"{environment['ARCADIA_DATA']}/arcadia.sqlite3")) as database:
        assert database.execute("SELECT ip_address FROM axes_accessattempt").fetchall() == [("192.0.2.7",)]


def test_unfinished_uploads_share_a_bounded_room(server):
    with ExitStack() as stack:
        uploads = [stack.enter_context(closing(HTTPConnection("127.0.0.1", server.port))) for _ in range(2)]
        for upload in uploads:
            upload.request("POST", "/maps/", bytes(ROOM * 3 // 4), PROXIED | {"Content-Length": str(ROOM)})
        answered = select([upload.sock for upload in uploads], [], [], 30)[0]
        refusal = next(upload for upload in uploads if upload.sock in answered).getresponse()
        assert (refusal.status, refusal.headers["Retry-After"]) == (429, "10")
        assert ask(server, "/maps/").status == 200


def test_a_crowd_does_not_keep_its_connections(server):
    def is_kept(connection):
        connection.request("GET", "/healthz")
        response = connection.getresponse()
        assert response.read() == b"ok"
        return not response.will_close

    with ExitStack() as stack:
        crowd = [stack.enter_context(closing(HTTPConnection("127.0.0.1", server.port))) for _ in range(KEPT_OPEN + 5)]
        kept = [is_kept(connection) for connection in crowd]
    assert kept[0]
    assert not any(kept[KEPT_OPEN:])


def test_the_longest_question_passes_through_the_documented_nginx(server, tmp_path, monkeypatch):
    monkeypatch.setattr("http.client._MAXLINE", 2**20)
    names = [f"{number:02}".ljust(MAX_NAME, "旅") for number in range(MAX_MOVERS)]
    question = {"name": names, "kind": ["human"] * len(names), "from": names[0], "via": names[1:-1], "to": names[-1]}
    address = f"/?{urlencode(question, doseq=True)}"
    headers = PROXIED | {"HX-Request": "true", "HX-Current-URL": SITE + address, "Referer": SITE + address}
    with documented_nginx(server.port, tmp_path) as proxy:
        answer = ask(proxy, address, headers)
        assert answer.status == 200
        pushed = answer.headers["HX-Push-Url"]
        assert [parse_qs(urlsplit(pushed).query)[key] for key in ("name", "via")] == [names, names[1:-1]]
        assert ask(proxy, pushed).status == 200


def test_the_address_is_written_as_a_browser_writes_it():
    assert https_origin("https://Arcadia.example.org:443/") == SITE
    assert https_origin("https://[::1]:4430") == "https://[::1]:4430"


@pytest.mark.parametrize("url", ["arcadia.example.org", "http://example.org", "https://example.org/arcadia/"])
def test_an_address_that_cannot_work_is_refused(url):
    with pytest.raises(SystemExit, match="ARCADIA_URL"):
        https_origin(url)
