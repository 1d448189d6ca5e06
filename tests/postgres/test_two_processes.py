"""Two servers on one database. Starting them is slow, so one test takes them through everything."""

import json
import re
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from http.cookiejar import CookieJar
from urllib.parse import urlencode
from urllib.request import HTTPCookieProcessor, ProxyHandler, Request, build_opener

import pytest
from django.conf import settings
from django.contrib.auth.hashers import PBKDF2PasswordHasher
from django.db import connection
from django.urls import reverse

from planner.core.rules.values import values
from planner.models import Entry, User
from planner.models.base import new_id
from planner.queries.rules.campaign_rules import rules_of
from tests.cast import PASSWORD, Cast, as_user
from tests.maps.editing.hands import Editor
from tests.maps.pictures.gallery import hang, noise
from tests.parties.sheet_pages import carried, fresh
from tests.play import order
from tests.post_desk import hidden
from tests.servers import serving


class Browser:
    """Cookies take no notice of ports, so it logs in on one server and is known to both."""

    def __init__(self, server, name):
        self._cookies = CookieJar()
        self._opener = build_opener(ProxyHandler({}), HTTPCookieProcessor(self._cookies))
        self.get(server, "login")
        self.post(server, "login", username=name, password=PASSWORD)

    def get(self, server, url_name, row=None, /, **query):
        return self._send(server, reverse(url_name, args=row and [row.id], query=query))

    def post(self, server, url_name, row=None, /, **typed):
        return self._send(server, reverse(url_name, args=row and [row.id]), urlencode(typed).encode())

    def paint(self, server, stored, terrain, *runs):
        edit = {"id": new_id(), "action": {"do": "paint", "terrain": terrain, "runs": runs}}
        path, headers = reverse("submit-edit", args=[stored.id]), {"Content-Type": "application/json"}
        assert json.loads(self._send(server, path, json.dumps(edit).encode(), headers))["text"]

    def _send(self, server, path, body=None, headers=None):
        token = next((cookie.value for cookie in self._cookies if cookie.name == "csrftoken"), "")
        request = Request(server.url + path, body, {"X-CSRFToken": token, **(headers or {})})
        with self._opener.open(request, timeout=60) as response:
            assert "?next=" not in response.url
            return response.read()


@contextmanager
def two_servers(environment):
    with serving(environment, wait=False) as one, serving(environment, wait=False) as other:
        one.wait_until_up()
        other.wait_until_up()
        yield one, other
        assert "Traceback" not in one.output + other.output


def at_once(servers, count, work):
    with ThreadPoolExecutor(count) as threads:
        return list(threads.map(work, servers * (count // 2), range(count)))


@pytest.mark.parametrize("database", ["postgres", "sqlite"])
def test_two_that_start_together_on_an_empty_database_both_come_up(postgres_url, tmp_path, database):
    connection.cursor().execute(f"CREATE DATABASE {(name := f'empty_{new_id()}')}")
    url = postgres_url(name) if database == "postgres" else ""
    with two_servers({"DATABASE_URL": url, "ARCADIA_DATA": tmp_path}) as servers:
        (owner_link,) = {re.search(r"works once: http://[^/]+(\S+)", server.output)[1] for server in servers}
        with build_opener(ProxyHandler({})).open(servers[1].url + owner_link) as page:
            assert b"password" in page.read()
    assert (tmp_path / "arcadia.sqlite3").exists() == (database == "sqlite")


def test_two_servers_are_as_one(postgres_url):
    cast = Cast()
    # The servers do not know the tests' quick hasher.
    User.objects.update(password=PBKDF2PasswordHasher().encode(PASSWORD, new_id() * 2))
    with two_servers({"DATABASE_URL": postgres_url(), "ARCADIA_DATA": settings.DATA_DIR}) as servers:
        gm, player = Browser(servers[0], "gm"), Browser(servers[1], "player")
        check_changes_are_seen_at_once(cast, servers, gm, player)
        check_no_write_is_lost(cast, servers, gm, player)
        check_lost_connections_are_made_again(cast, servers, gm)


def check_changes_are_seen_at_once(cast, servers, gm, player):
    one, other = servers

    @contextmanager
    def changing(url_name, browser=player, row=cast.party, **query):
        before = [browser.get(server, url_name, row, **query) for server in servers]
        yield
        after = [browser.get(server, url_name, row, **query) for server in servers]
        assert before[0] == before[1] != after[0] == after[1]

    with changing("party-drawing"), changing("campaign-map-drawing", gm, cast.map):
        gm.paint(one, cast.map, "desert", [2, 2, 2])
    with changing("export-plan", to="2,2", format="csv", download=1):
        path = ("costs", "desert", "human")
        seen = values(rules_of(cast.campaign))[path]
        gm.post(other, "save-rule", cast.campaign, path=json.dumps(path), seen=seen, value=10 * int(seen))
    hang(cast.map, noise(cast.map.grid, 0), "everyone")
    with changing("party-drawing"), changing("party-picture"):
        gm.post(one, "fog-ground", cast.map, action="reveal", shape="brush", hexes="5,0")
    with changing("party-picture"):
        hang(cast.map, noise(cast.map.grid, 1), "everyone")
    order(cast.party, cast.player, (3, 4))
    assert all(b"It hails." not in player.get(server, "log", cast.party) for server in servers)
    form = hidden(gm.get(one, "resolve-turn", cast.party).decode())
    gm.post(other, "confirm-turn", cast.party, **form | {"narration": "It hails."})
    assert all(b"It hails." in player.get(server, "log", cast.party) for server in servers)


def check_no_write_is_lost(cast, servers, gm, player):
    def paint_and_look(server, column):
        gm.paint(server, cast.map, ("swamp", "hills", "jungle", "desert")[column % 4], [5, column, column])
        gm.get(server, "campaign-map-drawing", cast.map)

    at_once(servers, 12, paint_and_look)
    assert Editor(cast.gm, cast.map).row(5) == "shjd" * 3 + "pppp"
    drawing = as_user(fresh(cast.gm)).get(reverse("campaign-map-drawing", args=[cast.map.id])).content
    assert [gm.get(server, "campaign-map-drawing", cast.map) for server in servers] == [drawing, drawing]

    at_once(servers, 12, lambda server, _: player.post(server, "add-item", cast.ash, name="Nail", count=1, load="0.01"))
    assert carried(cast.ash) == {"Nail": 12}
    edits = [("name", "Ash", "Rowan"), ("strength_bonus", 0, 2)]
    forms = [dict(zip(("field", "seen", "value"), edit, strict=True)) for edit in edits]
    at_once(servers, 2, lambda server, number: player.post(server, "change-sheet", cast.ash, **forms[number]))
    assert (fresh(cast.ash).name, fresh(cast.ash).figures) == ("Rowan", {"strength_bonus": "2"})

    order(cast.rivals, cast.rival, nights=20)
    form = hidden(gm.get(servers[0], "resolve-turn", cast.rivals).decode())
    at_once(servers, 6, lambda server, _: gm.post(server, "confirm-turn", cast.rivals, **form))
    assert Entry.objects.filter(party=cast.rivals, kind=Entry.Kind.TURN).count() == 1


def check_lost_connections_are_made_again(cast, servers, gm):
    """As after a restart of PostgreSQL."""
    others = "pg_stat_activity WHERE datname = current_database() AND pid <> pg_backend_pid()"
    connection.cursor().execute(f"SELECT pg_terminate_backend(pid, 5000) FROM {others}")
    assert all(b"Northern Reach" in gm.get(server, "campaign", cast.campaign) for server in servers)
