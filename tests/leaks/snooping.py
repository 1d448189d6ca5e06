"""Everything that a curious player can get the server to say."""

import json
import re
from collections import Counter
from html import unescape
from itertools import product
from random import Random

from django.db import transaction
from django.urls import reverse

from planner.formats.maps.exports import EXPORTS
from planner.views.hexes.cards import MOST_CARDS
from tests.bots import Bot, to
from tests.cast import as_user
from tests.parties.sheet_pages import fresh

_LINK = re.compile(r'(?:href|src|hx-get|action)="(/(?!static/)[^"#]*)')
TOPICS = "campaign parties sheets orders plans log ground pointer display maps everything shared"
_HTMX = {"HX-Request": "true"}


def crawl(fetch, cast):
    """Follow the links from the home page on, but only two that differ in values alone. `fetch` gives a text."""
    links, followed = [reverse("home"), cast.campaign.get_absolute_url()], Counter()
    for link in links:
        for url in dict.fromkeys(map(unescape, _LINK.findall(fetch(link)))):
            form = re.sub(r"=[^&]*", "", url)
            if url not in links and followed[form] < 2 and not url.startswith(("/sample/", "/maps/", "/?")):
                links.append(url)
                followed[form] += 1
    return links


def snoop(world):
    """Each request, with the status, headers and body of its answer."""
    cast, dice = world.cast, Random(0)
    client, answers = as_user(cast.player), []

    def ask(url, data=None, post=False, **options):
        response = (client.post if post else client.get)(url, data, **options)
        body = b"".join(response.streaming_content) if response.streaming else response.content
        answers.append((url, str(data), response.status_code, sorted(response.headers.items()), body.decode("latin-1")))
        return answers[-1][-1]

    planner = cast.party.get_absolute_url()
    goals = [f"{at.column},{at.row}" for at in dice.sample(world.hexes, 6)]
    goals += ["Goldhall", "Mill", "Hom", "Homes", "nowhere", "xyz", "40,40"]
    for goal in goals:
        ask(planner, {"to": goal, "avoid": dice.choice(goals[:6])}, headers=dice.choice([{}, _HTMX]))
        ask(planner, {"to": goal, "boat": "ship"}, headers=_HTMX)
        ask(planner, {"to": "Mill", "do": f"add-stop {goal}"}, headers=_HTMX)
        ask(planner, {"to": "Mill", "do": f"camp {cast.party.day + 1} {goal}"}, headers=_HTMX)
        ask(reverse("save-plan", args=[cast.party.id]), {"to": goal, "plan_name": goal}, post=True)

    for part in ("alternatives", "savings"):
        ask(planner, {"to": goals[0], "do": part, "roads": dice.choice(["", "keep"])}, headers=_HTMX)
    ask(planner, {"to": goals[0], "route": f"{cast.party.column},{cast.party.row}_0505"})
    for span in ("2", "7", "2t"):
        assert "reach-area" in ask(planner, {"reach": span, "do": "reach"}, headers=_HTMX)
    for name in ("standing", "table-panel", "log-timeline", "log-replay", "sheets"):
        ask(reverse(name, args=[cast.party.id]), headers=_HTMX)
    ask(reverse("party-feed", args=[cast.campaign.id, cast.party.id]), {"topics": TOPICS})
    for word in ("xyz", "rains", "1,1"):
        ask(reverse("log-search", args=[cast.party.id]), {"q": word})
    for file in EXPORTS:
        choices = {"file": file, "to": goals[0], "from_nights": 1, "with_route": "on", "numbers": "on"}
        ask(reverse("export-plan", args=[cast.party.id]), choices | {"with_picture": "on"})
    for form, name in product(("markdown", "discord", "bbcode", "text", "csv", "print"), ("export-plan", "export-log")):
        ask(reverse(name, args=[cast.party.id]), {"format": form, "download": 1, "private": "on", "to": "Goldhall"})
    assert "Fine weather" in answers[-1][-1]

    nearest = sorted(world.hexes, key=lambda at: cast.map.grid.layout.distance(cast.party.hex, at))
    hexes = {"at": [f"{at.column},{at.row}" for at in nearest[:MOST_CARDS]]}
    assert "hex-card" in ask(reverse("party-hex", args=[cast.party.id]), hexes)

    _ask_the_api(ask, cast, goals)

    links = crawl(ask, cast)
    client.logout()
    assert "hex-card" in ask(reverse("shared-log-hex", args=[cast.party.log_link.token]), hexes)
    for name in (
        "shared-log-replay",
        "shared-log-preview",
        "shared-log-feed",
        "shared-log",
        "shared-log-timeline",
        "shared-log-drawing",
    ):
        ask(reverse(name, args=[cast.party.log_link.token]))
    assert "Fine weather" in answers[-3][-1]
    for name in ("display", "display-drawing", "display-feed"):
        ask(reverse(name, args=[cast.party.display_links.get().token]), {"topics": TOPICS})
        assert answers[-1][2] == 200
    assert reverse("party-drawing", args=[cast.party.id]) in links
    assert {reverse("campaign-log", args=[cast.campaign.id]), reverse("share-map", args=[cast.party.id])} <= {*links}
    assert reverse("sheets", args=[cast.party.id]) in links
    return answers


def _ask_the_api(ask, cast, goals):
    campaign, party = f"/api/campaigns/{cast.campaign.id}", f"/api/parties/{cast.party.id}"
    headers = {"Authorization": f"Bearer {Bot(cast.player).secret}"}

    def post(url, body):
        return ask(url, json.dumps(body), post=True, content_type="application/json", headers=headers)

    for url in ("/api/campaigns", campaign, f"{campaign}/parties", party):
        assert cast.party.name in ask(url, headers=headers)
    for part, words in {"map": "arcadia-map", "places": "Goldhall", "sheets": "Ash", "log": "Fine weather"}.items():
        assert words in ask(f"{party}/{part}", headers=headers)
    for url in (f"{campaign}/drafts", f"/api/maps/{cast.map.id}", f"/api/parties/{cast.rivals.id}"):
        ask(url, headers=headers)
    for goal in goals:
        post(f"{party}/plan", to(goal))
    # These are taken back, so that what is asked afterwards finds the world as it was.
    with transaction.atomic():
        for goal in goals[::4]:
            post(f"{party}/notes", {"text": "Here.", "hex": goal})
            post(f"{party}/orders", to(goal, revision=fresh(cast.party).revision))
        transaction.set_rollback(True)
    cast.player.api_tokens.all().delete()


def without_chance(answers):
    """Random ids and their digests become their order of appearance. Times and tokens are blanked."""
    ids = {}

    def steady(text):
        text = re.sub(r"\b[0-9a-zA-Z]{64}\b", "token", text)
        text = re.sub(r"2030-01-01T[\w:.%+]+", "then", text)
        text = re.sub(r'"user": \d+', "user", text)
        text = re.sub(r"/(logs|display)/[\w-]+", r"/\1/token", text)
        return re.sub(
            r"(?<![0-9a-f])(?:[0-9a-f]{16}|[0-9a-f]{12})(?![0-9a-f])",
            lambda found: ids.setdefault(found[0], f"id{len(ids)}"),
            text,
        )

    def headers(pairs):
        # A page's ETag is a digest of the body, random ids and all. The drawing's has none, so it is compared.
        is_drawing = ("Content-Type", "application/octet-stream") in pairs
        return [(name, steady(value)) for name, value in pairs if name != "Expires" and (name != "ETag" or is_drawing)]

    return [
        (steady(url), steady(data), status, headers(pairs), steady(body)) for url, data, status, pairs, body in answers
    ]
