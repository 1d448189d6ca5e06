"""Every URL, sent by every role. A new URL fails this until it is listed."""

import json

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from django.db import connection, transaction
from django.test import Client
from django.test.utils import CaptureQueriesContext
from django.urls import URLResolver, get_resolver, resolve, reverse

from planner.models import MapPlace, User
from planner.queries.account_links import owner_path, reset_path
from planner.services.campaigns.invitations import invite_to_party
from planner.services.campaigns.stand_ins import add_stand_in
from planner.services.log.log_readers import make_link
from planner.services.sharing.shares import share_map
from tests.bots import Bot, to
from tests.cast import as_user
from tests.log_desk import travel, write
from tests.making import map_json
from tests.maps.pictures.gallery import hang, noise
from tests.play import settle

ROLES = ["anonymous", "stranger", "rival", "player", "gm"]
# The rival plays in another party of the same campaign.
ANYONE, USERS, MEMBERS, PARTY, GM = (set(ROLES[first:]) for first in range(5))
NOBODY = set()

WHO_MAY = {
    (
        "GET",
        "ANYONE",
    ): "planner sample-drawing open-map healthz login make-owner reset-password join export-sample-plan "
    "chase shared-log shared-log-feed shared-log-timeline shared-log-drawing shared-log-picture "
    "shared-log-preview display display-feed display-drawing display-picture",
    ("POST", "ANYONE"): "logout",
    ("GET", "NOBODY"): "visitor-map visitor-drawing export-visitor-plan import import-drawing import-hex sign-up users",
    ("POST", "NOBODY"): "delete-visitor-map cancel-import reset-link",
    ("GET", "USERS"): "account home import-campaign new-campaign generate-first-map generated-drawing",
    ("GET", "MEMBERS"): "feed party-feed campaign rules export-rules parties leave-campaign",
    ("GET", "PARTY"): """party party-drawing sheets item-takers standing table table-panel log log-timeline
        party-picture party-chase log-search export-plan export-log""",
    ("POST", "PARTY"): """follow-advice
        save-plan delete-plan add-sheet change-sheet delete-sheet add-item change-item delete-item
        hand-over send-orders send-orders-again withdraw-orders resolve-own-turn table-move log-read make-log-link
        revoke-log-link post-chase add-note delete-note""",
    ("GET", "WRITER"): "edit-note",
    ("GET", "GM"): """generate-map import-over-map edit-map editor-drawing editor-records edit-standing
        change-game confirm-game
        campaign-settings delete-campaign add-map members remove-member delete-map campaign-map
        campaign-map-drawing manage-party sheet-history fog fog-drawing fog-history fog-secrets resolve-turn
        fog-standing map-picture guess-terrain line-up-picture picture-tile
        map-history restore-map hex-key check-reach map-setup preview-size suggest-line
        edit-rules export-map rules-effect add-rule-row rename-rule-row remove-rule-row paste-rules import-rules
        download-campaign tables edit-table corrections name-date by-post draft turn-reports""",
    (
        "POST",
        "GM",
    ): """archive-campaign unarchive-campaign change-role revoke-invitation create-party rename-party put-party
        split-party move-sheets merge-party delete-party fog-ground fog-tell add-rumour delete-rumour
        preview-table delete-table add-usual-tables
        fill-place save-rule adopt-terrain change-curve submit-edit remove-picture preview-guess
        answer-orders preview-turn confirm-turn rewind correct-date correct-supply grant-days set-deadline
        tell-lost change-roll make-display-link revoke-display-link
        fog-undo undo-rules resolve-everyone discard-drafts publish-turn preview-draft save-draft narrate-draft""",
}
GROUPS = {"ANYONE": ANYONE, "USERS": USERS, "MEMBERS": MEMBERS, "PARTY": PARTY, "GM": GM, "NOBODY": NOBODY}
GROUPS["WRITER"] = {"player"}
LISTED = {name: (method, GROUPS[group]) for (method, group), names in WHO_MAY.items() for name in names.split()}
CARDS = {"party-hex": PARTY, "map-hex": GM, "shared-log-hex": ANYONE, "sample-hex": ANYONE, "visitor-hex": NOBODY}
LISTED |= {name: ("GET", allowed) for name, allowed in CARDS.items()}
ON_CARDS = {"note-hex": PARTY, "write-hex": GM, "mark-cleared": GM}
LISTED |= {name: ("POST", allowed) for name, allowed in ON_CARDS.items()}
LISTED |= {"try-route": ("GET", PARTY), "set-out": ("POST", PARTY), "come-home": ("POST", PARTY)}
LISTED |= {"make-home": ("POST", GM), "undo-homecoming": ("POST", GM)}
SHARING = {"share-map": PARTY, "log-replay": PARTY, "shared-log-replay": ANYONE}
SHARING |= {"campaign-log": MEMBERS, "campaign-log-drawing": MEMBERS}
LISTED |= {name: ("GET", allowed) for name, allowed in SHARING.items()} | {"undo-share": ("POST", GM)}
LISTED |= dict.fromkeys(("webhooks", "webhook-status"), ("GET", GM))
LISTED |= dict.fromkeys(("choose-news", "test-webhook", "release-webhook", "remove-webhook"), ("POST", GM))
LISTED |= {"make-token": ("POST", USERS), "revoke-token": ("POST", USERS), "api-description": ("GET", ANYONE)}

# The API's, by token: who may, the body that is posted, if any, and whether it writes.
API = {
    f"api-{name}": (allowed, body, writes)
    for names, allowed, body, writes in [
        ("list-campaigns", USERS, None, False),
        ("get-campaign list-parties", MEMBERS, None, False),
        ("get-party list-sheets get-known-map list-known-places get-log", PARTY, None, False),
        ("plan-for-party", PARTY, to("Home"), False),
        ("send-orders", PARTY, to("Home", revision=0), True),
        ("withdraw-orders", PARTY, {"revision": 0}, True),
        ("write-note", PARTY, {"text": "Hello"}, True),
        ("get-true-map list-true-places list-drafts", GM, None, False),
        ("plan-on-true-map", GM, to("Home", party=[]), False),
        ("preview-turn", GM, {}, False),
        ("resolve-turn", GM, {"revision": 0}, True),
        ("narrate-draft", GM, {"narration": "", "seen": ""}, True),
        ("draft-everyone publish-turn", GM, {"turn": 2}, True),
    ]
    for name in names.split()
}


def patterns(resolver, inherited=()):
    for entry in resolver.url_patterns:
        parameters = (*inherited, *entry.pattern.converters)
        if isinstance(entry, URLResolver):
            yield from patterns(entry, parameters)
        else:
            yield entry.name, parameters


@pytest.fixture
def addresses(cast):
    """An address for each URL, about the player's own things."""
    invitation = invite_to_party(cast.party, 7)
    rumour = MapPlace.objects.create(map=cast.map, name="Gold", kind="rumour", secret=True, column=1, row=1)
    settle(cast, players_resolve=True, players_step=True, players_set_out=True)
    travel(cast, nights=7)
    settle(cast, is_by_post=True)
    make_link(cast.party)
    ids = {
        "note_id": write(cast.player, cast.party, "Hello").id,
        "campaign_id": cast.campaign.id,
        "map_id": cast.map.id,
        "party_id": cast.party.id,
        "sheet_id": cast.ash.id,
        "item_id": cast.ash.items.create(name="Rope", load=1).id,
        "plan_id": cast.party.plans.create(name="East", map=cast.map, author=cast.player).id,
        "membership_id": cast.teammate.memberships.get().id,
        "invitation_id": invitation.id,
        "webhook_id": cast.campaign.webhooks.create(audience="party", party=cast.party).id,
        "place_id": rumour.id,
        "share_id": share_map(cast.party, None, cast.player).id,
        "edit_id": 0,
        "token_id": "0",
        "picture_id": hang(cast.map, noise(cast.map.grid, 0), shown="everyone").id,
        **resolve(Client().post("/maps/", {"file": SimpleUploadedFile("a.txt", b"0101 zorblax")}).url).kwargs,
        "user_id": add_stand_in(cast.campaign.id, "ann").id,
        "token": invitation.token,
    }
    visitors = resolve(Client().post("/maps/", {"file": SimpleUploadedFile("a.json", map_json("."))}).url).kwargs
    found = {"make-owner": owner_path(), "reset-password": reset_path(User.objects.create_user("forgetful"))}
    for name, parameters in patterns(get_resolver()):
        if name.startswith("shared-log"):
            found[name] = reverse(name, args=[cast.party.log_link.token])
        elif name.startswith("display"):
            found[name] = reverse(name, args=[cast.party.display_links.get_or_create()[0].token])
        elif name not in found:
            found[name] = reverse(name, kwargs=visitors if "visitor" in name else {key: ids[key] for key in parameters})
    for name in CARDS | ON_CARDS:
        found[name] += "?at=1,1"
    return found


def send(client, method, address, body=None):
    """The response, and whether anything of a campaign's was written. It is all undone again."""
    with transaction.atomic(), CaptureQueriesContext(connection) as queries:
        response = client.generic(method, address, body or "", content_type="application/x-www-form-urlencoded")
        statements = [query["sql"] for query in queries]
        transaction.set_rollback(True)
    return response, any(sql.startswith(("INSERT", "UPDATE", "DELETE")) and "planner_" in sql for sql in statements)


def is_turned_away(response):
    return response.status_code in (403, 404) or response.headers.get("Location", "").startswith("/accounts/login/?")


def test_every_url_is_listed():
    assert sorted(name for name, _ in patterns(get_resolver())) == sorted(LISTED | API)


@pytest.mark.parametrize("role", ROLES)
def test_each_url_lets_in_just_whom_it_should(cast, addresses, role):
    for name, (method, allowed) in LISTED.items():
        client = Client() if role == "anonymous" else as_user(getattr(cast, role))
        response, wrote = send(client, method, addresses[name])
        assert is_turned_away(response) != (role in allowed), name
        assert response.status_code != 405, name
        assert not (wrote and role not in allowed), name
        if role == "stranger" and allowed and role not in allowed:
            assert response.status_code == 404, name
        if role not in allowed:
            other, wrote = send(client, "POST" if method == "GET" else "GET", addresses[name])
            assert (is_turned_away(other) or other.status_code == 405, wrote) == (True, False), name


def test_a_removed_member_loses_everything_at_once(cast, addresses):
    client = as_user(cast.player)
    assert client.get(addresses["party-drawing"]).status_code == 200
    as_user(cast.gm).post(reverse("remove-member", args=[cast.campaign.id, cast.player.memberships.get().id]))
    for name, (method, allowed) in LISTED.items():
        if allowed in (MEMBERS, PARTY, GM):
            assert send(client, method, addresses[name])[0].status_code == 404, name


def test_letting_parties_see_each_other_opens_only_their_sheets(cast, addresses):
    cast.campaign.parties_see_each_other = True
    cast.campaign.save()
    client = as_user(cast.rival)
    others = {name: method for name, (method, allowed) in LISTED.items() if allowed in (PARTY, GM)}
    assert [
        name for name, method in others.items() if not is_turned_away(send(client, method, addresses[name])[0])
    ] == ["sheets"]


def call(client, name, addresses):
    body = API[name][1]
    return send(client, *(("GET", addresses[name]) if body is None else ("POST", addresses[name], json.dumps(body))))


def test_the_api_lets_in_just_the_tokens_that_it_should(cast, addresses):
    for role in ROLES:
        # A GM's session counts for nothing.
        client = as_user(cast.gm) if role == "anonymous" else Bot(getattr(cast, role)).client
        refusals = {"anonymous": [401], "stranger": [404]}.get(role, [403, 404])
        for name, (allowed, _, writes) in API.items():
            response, wrote = call(client, name, addresses)
            assert response.status_code in ([200, 409, 422] if role in allowed else refusals), (role, name)
            assert '"code": "invalid"' not in response.text, (role, name)
            assert not wrote or (writes and role in allowed), (role, name)

    looker = Bot(cast.gm, is_read_only=True).client
    assert [name for name in API if call(looker, name, addresses)[0].status_code == 403] == [
        name for name, (_, _, writes) in API.items() if writes
    ]

    def open_to(client):
        return [name for name in API if not is_turned_away(call(client, name, addresses)[0])]

    settle(cast, parties_see_each_other=True)
    assert open_to(Bot(cast.rival).client)[3:] == ["api-list-sheets"]
    removed = Bot(cast.player)
    # Its answer is kept for a retry, which must be turned away as well.
    removed(f"/parties/{cast.party.id}/notes", API["api-write-note"][1])
    as_user(cast.gm).post(reverse("remove-member", args=[cast.campaign.id, cast.player.memberships.get().id]))
    assert (open_to(removed.client), removed("/campaigns")) == (["api-list-campaigns"], [])
