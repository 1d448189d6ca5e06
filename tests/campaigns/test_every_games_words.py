"""Every page that a campaign's links lead to speaks its own game."""

import re
from html import unescape
from urllib.parse import urljoin, urlsplit

import pytest
from django.urls import resolve as resolve_url
from django.urls import reverse

from planner import builtin
from tests.cast import Cast, as_user
from tests.parties.sheet_pages import change, send
from tests.play import order, resolve, settle
from tests.table_top import walk

OF_EVERY_GAME = ("planner", "new-campaign")
OF_ARCADIA = r"\bENC\b|\bMP\b|\d of a day"
OF_LOADS = r"\blb\b|[Bb]ody weight|body in|(?:their|’s) loads|Burden| burden\b"


def pages(user, starts):
    """Each kind of page once: a view, with the keys and the format that it is asked for."""
    client, waiting, seen = as_user(user), list(starts), set()
    while waiting:
        url = waiting.pop(0)
        path, query = urlsplit(url)[2:4]
        kind = path, *re.findall(r"(?:format|do)=\w+|\w+(?==)", query)
        if kind in seen or path.startswith("/static/") or resolve_url(path).url_name in OF_EVERY_GAME:
            continue
        seen.add(kind)
        response = client.get(url)
        assert response.status_code < 500, url
        if response.status_code == 200 and response["Content-Type"].startswith("text/") and not response.streaming:
            yield url, response.text
            links = re.findall(r'(?:href|hx-get|data-src)="([/?][^"]*)"', response.text)
            waiting += [urljoin(url, unescape(link)) for link in links]


@pytest.mark.django_db
@pytest.mark.one_database_is_enough
@pytest.mark.parametrize("game", ["5e", "old-school", "custom"])
def test_no_page_has_another_games_words(game):
    foreign = re.compile(OF_ARCADIA if builtin.rules(game).has_loads else f"{OF_ARCADIA}|{OF_LOADS}")
    cast = Cast(game=game)
    settle(cast, has_supplies=True)
    send(cast.player, "add-item", cast.ash, name="Rations, 1 day", count="20")
    change(cast.player, cast.ash, "rides", "", cast.mule.id)
    order(cast.party, cast.player, (6, 2))
    resolve(cast.party, cast.gm)
    order(cast.party, cast.player, (13, 1))
    walk(cast.gm, cast.rivals, (13, 5))
    starts = [cast.campaign.get_absolute_url(), reverse("party", args=[cast.party.id]) + "?to=13,1"]

    read = dict(pages(cast.gm, starts))
    assert len(read) > 30
    said = [(url, line.strip()) for url, text in read.items() for line in text.splitlines() if foreign.search(line)]
    assert said == []
