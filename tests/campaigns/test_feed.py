from datetime import timedelta
from types import SimpleNamespace

import pytest
from django.contrib.sessions.models import Session
from django.test import Client
from django.urls import reverse
from django.utils import timezone

from arcadia import idle_polls
from planner.core.fog.knowledge import Knowledge
from planner.core.map.hexes import Hex
from planner.models import Note, User
from planner.queries.campaigns.feed import digests
from planner.services.campaigns.members import remove
from planner.services.fog.knowledge import reveal
from planner.services.log.log_readers import make_link, mark_read, revoke_link
from planner.services.parties.regrouping import merge_parties, split_party
from planner.services.planning.saved_plans import save_plan
from planner.services.turns import by_post, live_play
from planner.services.writing import writing
from planner.views.campaigns import feed
from planner.views.parties import sheets
from tests.cast import as_user
from tests.feed import OpenPage
from tests.log_desk import travel, write
from tests.maps.editing.hands import Editor
from tests.parties.sheet_pages import give, send
from tests.play import order, settle
from tests.post_desk import Desk


def opened(user, name, about):
    return OpenPage(as_user(user), reverse(name, args=[about.id]))


def show(cast):
    reveal(cast.map, cast.party, Knowledge.around(cast.map.grid, [Hex(9, 3)], 0), "A view", cast.gm)


def add_rope(cast):
    send(cast.teammate, "add-item", cast.sael, name="Rope", count=1, load=1)


@pytest.mark.parametrize(
    ("name", "change", "topic"),
    [
        ("party", add_rope, "sheets"),
        ("sheets", add_rope, "sheets"),
        ("party", lambda cast: order(cast.party, cast.teammate, (3, 2)), "orders"),
        ("party", lambda cast: Editor(cast.gm, cast.map).paint("swamp", [2, 2, 2]), "ground"),
        ("party", lambda cast: save_plan(cast.party, "East", "to=3,3", cast.teammate), "plans"),
        ("party", lambda cast: settle(cast, has_supplies=True), "campaign"),
        ("sheets", lambda cast: settle(cast, leftover="carried"), "campaign"),
        ("table", lambda cast: live_play.set_rest_rule(cast.party, 3, cast.gm), "orders"),
        ("log", show, "ground"),
        ("log", lambda cast: write(cast.teammate, cast.party, "Hello"), "log"),
        ("log", lambda cast: travel(cast, nights=1), "log"),
    ],
)
def test_a_players_page_hears_of_a_change_once(cast, name, change, topic):
    settle(cast, players_step=True)
    page = opened(cast.player, name, cast.party)
    assert page.changed() == set()
    change(cast)
    assert topic in page.changed()
    assert page.changed() == set()


@pytest.mark.parametrize("name", ["campaign", "parties"])
def test_a_gms_page_hears_of_any_party(cast, name):
    page = opened(cast.gm, name, cast.campaign)
    travel(cast, party=cast.rivals, nights=1)
    assert page.changed()


def test_a_deadline_that_passes_and_a_draft_that_closes_the_orders_are_news(cast, monkeypatch):
    settle(cast, is_by_post=True)
    deadline = timezone.now() + timedelta(hours=1)
    by_post.set_deadline(cast.campaign, cast.campaign.turn, deadline)
    page = opened(cast.player, "party", cast.party)
    assert page.changed() == set()
    monkeypatch.setattr(timezone, "now", lambda: deadline + timedelta(seconds=1))
    assert page.changed() == {"campaign", "orders"}
    Desk(cast).press("resolve-everyone")
    assert page.changed() == {"orders"}


def test_a_write_while_the_page_is_being_drawn_is_not_taken_as_shown(cast, monkeypatch):
    render = sheets.render

    def late_render(*args):
        with writing(cast.campaign):
            cast.ash.items.create(name="Rope", load=1)
        return render(*args)

    monkeypatch.setattr(sheets, "render", late_render)
    assert "sheets" in opened(cast.player, "sheets", cast.party).changed()


def test_no_news_is_cheap(cast, django_assert_num_queries):
    page = opened(cast.player, "party", cast.party)
    page.ask()
    with django_assert_num_queries(1):
        assert page.changed() == set()


def test_neither_painting_far_away_nor_reading_a_log_makes_a_page_dear(cast, django_assert_num_queries):
    page, editor = opened(cast.player, "party", cast.party), Editor(cast.gm, cast.map)
    assert editor.paint("swamp", [5, 9, 9])["text"]
    assert page.changed() == set()
    assert editor.paint("swamp", [5, 10, 10])["text"]
    mark_read(cast.party, cast.teammate, timezone.now())
    assert editor.row(5)[10] == "s"
    with django_assert_num_queries(2):
        assert page.changed() == set()
    assert editor.paint("swamp", [2, 2, 2])["text"]
    assert page.changed() == {"ground"}


@pytest.mark.parametrize("has_fog", [True, False])
def test_another_partys_play_does_not_have_an_answer_made_again(cast, monkeypatch, has_fog):
    settle(cast, has_fog=has_fog)
    page, made = opened(cast.player, "party", cast.party), []
    page.ask()
    monkeypatch.setattr(feed, "digests", lambda *args: made.append(args) or digests(*args))
    travel(cast, party=cast.rivals, nights=1)
    write(cast.rival, cast.rivals, "Hello")
    assert (page.changed(), made) == (set(), [])

    # A stroke is not passed over because a write that changes nothing here has followed it.
    Editor(cast.gm, cast.map).paint("swamp", [2, 2, 2])
    write(cast.rival, cast.rivals, "Again")
    assert page.changed() == {"ground"}
    write(cast.teammate, cast.party, "Hello")
    assert page.ask().json()["news"]["log"]


def test_a_write_has_only_the_queries_of_its_tables_asked_again(cast, django_assert_num_queries):
    page = opened(cast.player, "sheets", cast.party)
    page.ask()
    give(cast.corvin, "Rope")
    with django_assert_num_queries(2):
        assert page.changed() == set()
    give(cast.ash, "Rope")
    assert page.changed() == {"sheets"}


def test_one_who_may_only_look_at_a_party_follows_only_its_sheets(cast):
    settle(cast, parties_see_each_other=True)
    page = opened(cast.rival, "sheets", cast.party)
    page.url = page.url.replace("topics=", "topics=log+ground+orders+plans+maps+everything+")
    assert page.ask().json()["digests"].keys() == {"campaign", "sheets"}


def test_the_read_only_link_follows_until_it_is_revoked(cast):
    make_link(cast.party)
    page = OpenPage(Client(), cast.party.log_link.get_absolute_url())
    write(cast.player, cast.party, "Whisper", audience=Note.Audience.WRITER_AND_GMS)
    assert page.changed() == set()
    write(cast.player, cast.party, "Hello")
    assert page.changed() == {"log"}
    revoke_link(cast.party)
    assert page.ask().status_code == 404


@pytest.mark.parametrize("sees_all", [False, True])
@pytest.mark.parametrize("name", ["party", "sheets", "log"])
def test_a_page_goes_with_its_player(cast, name, sees_all):
    settle(cast, parties_see_each_other=sees_all)
    leaving, staying = (opened(user, name, cast.party) for user in (cast.player, cast.teammate))
    scouts, _ = split_party(cast.party, "Scouts", [cast.ash.id], cast.gm)
    assert leaving.ask().json()["moved"] == {"id": scouts.id, "name": "Scouts"}
    assert staying.changed()
    merge_parties(cast.party, cast.rivals, cast.gm)
    assert staying.ask().json()["moved"]["id"] == cast.rivals.id


def test_a_removed_player_is_told_so(cast):
    page = opened(cast.player, "party", cast.party)
    page.ask()
    remove(cast.player.memberships.get())
    assert (page.ask().status_code, page.ask().text) == (404, "You are no longer in this campaign.")


@pytest.mark.parametrize(
    "shut_out",
    [
        lambda: Session.objects.all().delete(),
        lambda: User.objects.update(password="another"),
        lambda: User.objects.update(is_active=False),
    ],
)
def test_an_answer_is_not_repeated_once_its_log_in_has_ended(cast, shut_out):
    page = opened(cast.player, "party", cast.party)
    assert page.changed() == set()
    shut_out()
    assert page.ask()["HX-Redirect"].startswith(reverse("login"))


def test_an_answer_is_repeated_only_to_whoever_it_was_made_for(cast):
    page = opened(cast.player, "party", cast.party)
    first, again = page.ask(), page.ask()
    assert (again.content, again.headers) == (first.content, first.headers)
    page.client.cookies = as_user(cast.stranger).cookies
    assert page.ask().status_code == 404


def test_on_a_busy_server_pages_that_a_write_has_changed_catch_up_in_turn(cast, monkeypatch):
    clock, load = SimpleNamespace(now=0), SimpleNamespace(is_high=lambda: True)
    monkeypatch.setattr(idle_polls, "ProcessorLoad", lambda: load)
    monkeypatch.setattr(idle_polls, "monotonic", lambda: clock.now)
    monkeypatch.setattr(idle_polls, "CATCH_UPS_AT_ONCE", 0.5)
    monkeypatch.setattr(idle_polls, "CATCH_UPS_A_SECOND", 0.001)
    # One client is one server process.
    client = as_user(cast.player)
    pages = [OpenPage(client, reverse(name, args=[cast.party.id])) for name in ("party", "sheets", "log")]

    def by_the_clock():
        return [page.ask(**{"Can-Wait": "true"}).status_code for page in pages]

    assert by_the_clock() == by_the_clock() == [200, 200, 200]
    settle(cast, has_supplies=True)
    assert by_the_clock() == [200, 204, 204]
    clock.now = 1000
    settle(cast, has_supplies=False)
    assert by_the_clock() == [204, 200, 204]
    # A page that has just acted does not wait.
    assert pages[0].ask().status_code == 200
    load.is_high = lambda: False
    assert by_the_clock() == [200, 200, 200]
    load.is_high = lambda: True
    remove(cast.player.memberships.get())
    assert by_the_clock() == [204, 204, 204]
    clock.now = 10_000
    assert by_the_clock() == [404, 404, 404]
