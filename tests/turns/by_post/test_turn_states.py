"""Every action of a player's, in every state of a turn."""

from datetime import timedelta

import pytest
from django.db import transaction
from django.utils import timezone

from planner.models import Draft, Entry, Note, Orders, Party
from planner.services.turns import by_post
from tests.log_desk import read
from tests.parties.sheet_pages import fresh, look, refusal, send
from tests.play import order, settle
from tests.post_desk import hidden, ruling_of
from tests.table_top import correct, move, stories, wait, walk, words

ACTIONS = {
    "send": lambda user, party: correct(user, "send-orders", party, to="6,4"),
    "send again": lambda user, party: correct(user, "send-orders-again", party),
    "withdraw": lambda user, party: correct(user, "withdraw-orders", party),
    "resolve": lambda user, party: correct(user, "resolve-own-turn", party),
    "step": lambda user, party: walk(user, party, (3, 2)),
    "camp": lambda user, party: move(user, party, "camp"),
    "wait": lambda user, party: move(user, party, "wait"),
    "undo": lambda user, party: move(user, party, "undo"),
    "rest": lambda user, party: move(user, party, "rest", rest_every="3"),
    "mode": lambda user, party: move(user, party, "mode", boat="ship"),
}


def draft(cast, front_page):
    front_page.press("resolve-everyone")


def miss_the_deadline(cast, front_page):
    by_post.set_deadline(cast.campaign, 1, timezone.now() - timedelta(minutes=1))


def reply(cast, front_page):
    correct(cast.gm, "answer-orders", cast.party, reply="Mind the wolves.")


def send_back(cast, front_page):
    correct(cast.gm, "answer-orders", cast.party, reply="Think again.", returns="1")


def discard(cast, front_page):
    front_page.press("discard-drafts")


def grant(cast, front_page):
    correct(cast.gm, "grant-days", cast.party, days=2)


STATES = {
    "open": ([], set(ACTIONS)),
    "past the deadline": ([miss_the_deadline], set()),
    "drafted": ([draft], set()),
    "drafted, then answered": ([draft, reply], set()),
    "drafted, then corrected": ([draft, grant], set()),
    "drafted, then returned": ([draft, send_back], {"send", "send again"}),
    "returned, then drafted": ([send_back, draft], set()),
    "returned too late": ([draft, send_back, miss_the_deadline], set()),
    "discarded": ([draft, discard], set(ACTIONS)),
}


def stored():
    return [list(model.objects.order_by("id").values()) for model in (Party, Orders, Entry, Draft)]


@pytest.fixture
def under_way(cast, front_page):
    settle(cast, players_resolve=True, players_step=True)
    walk(cast.player, cast.party, (2, 2))
    order(cast.party, cast.player, (5, 4))


@pytest.mark.parametrize("state", STATES)
@pytest.mark.usefixtures("under_way")
def test_what_a_player_may_do(cast, front_page, state, tried):
    steps, allowed = STATES[state]
    for step in steps:
        step(cast, front_page)
    assert {name for name, act in ACTIONS.items() if tried(act, cast.player)} == allowed


@pytest.mark.parametrize("state", ["past the deadline", "drafted"])
@pytest.mark.usefixtures("under_way")
def test_a_gm_may_do_it_all(cast, front_page, state, tried):
    STATES[state][0][0](cast, front_page)
    assert {name for name, act in ACTIONS.items() if tried(act, cast.gm)} == set(ACTIONS)


@pytest.fixture
def tried(cast):
    def changes_anything(act, user):
        with transaction.atomic():
            before = stored()
            act(user, cast.party)
            has_changed = stored() != before
            transaction.set_rollback(True)
        return has_changed

    return changes_anything


@pytest.mark.usefixtures("under_way")
def test_returned_orders_close_again_once_they_are_sent(cast, front_page):
    draft(cast, front_page)
    send_back(cast, front_page)
    assert not refusal(ACTIONS["send"](cast.player, cast.party))
    assert "resolving turn 1" in refusal(ACTIONS["send"](cast.player, cast.party))


def test_a_week_played_at_the_table_is_closed_with_the_rest_and_stays_so(cast, front_page):
    settle(cast, players_step=True)
    wait(cast.player, cast.party, 6)
    walk(cast.player, cast.party, (2, 2))
    draft(cast, front_page)
    assert "resolving turn 1" in refusal(move(cast.player, cast.party, "undo"))
    front_page.press("publish-turn")
    assert "Turn 1 is over" in refusal(move(cast.player, cast.party, "undo"))
    walk(cast.player, cast.party, (3, 2))
    assert [(day.turn, day.number) for day in stories(cast.party)[-1].days] == [(2, 8)]
    assert not refusal(move(cast.player, cast.party, "undo"))
    assert "Turn 1 is over" in refusal(move(cast.player, cast.party, "undo"))
    assert not refusal(move(cast.gm, cast.party, "undo"))


def test_a_split_opens_no_orders(cast, front_page):
    draft(cast, front_page)
    send(cast.gm, "split-party", cast.party, name="Scouts", sheets=[cast.sael.id])
    assert "resolving turn 1" in refusal(ACTIONS["send"](cast.teammate, fresh(cast.sael).party))


@pytest.fixture
def narrated(cast, front_page):
    order(cast.party, cast.player, (15, 5), message="East!")
    draft(cast, front_page)
    front_page.narrate(cast.party, "Wolves howl.")


def confirm(cast, page, **typed):
    return send(cast.gm, "confirm-turn", cast.party, **hidden(page), **typed)


@pytest.mark.usefixtures("narrated")
def test_resolving_alone_begins_from_the_draft_and_lets_the_party_go_on(cast):
    page = look(cast.gm, "resolve-turn", cast.party).text
    assert "Wolves howl.</textarea>" in page
    confirm(cast, page, narration="Wolves howl!", stop="day 1")
    assert stories(cast.party)[-1].narration == "Wolves howl!"
    assert not Note.objects.exists()
    assert not refusal(ACTIONS["send again"](cast.player, cast.party))


@pytest.mark.usefixtures("narrated")
def test_narration_that_the_confirming_gm_never_saw_is_kept_for_gms(cast, front_page):
    page = look(cast.gm, "resolve-turn", cast.party).text
    front_page.narrate(cast.party, "A bear, too.")
    confirm(cast, page, narration="Wolves howl.")
    assert "A bear, too." in read(cast.gm, cast.party)
    assert "A bear" not in read(cast.player, cast.party)


@pytest.mark.usefixtures("narrated")
def test_narration_outlasts_orders_that_are_withdrawn_before_confirm(cast, front_page):
    page = look(cast.gm, "resolve-turn", cast.party).text
    ACTIONS["withdraw"](cast.gm, cast.party)
    answer = confirm(cast, page, narration="Wolves howl, and more.")
    assert "HX-Redirect" not in answer.headers
    assert "Your narration is still here" in words(answer)
    draft(cast, front_page)
    assert ruling_of(cast.party)["narration"] == "Wolves howl."


@pytest.mark.usefixtures("narrated")
def test_a_draft_that_the_table_overtakes_leaves_its_narration(cast, front_page):
    wait(cast.gm, cast.party, 7)
    front_page.press("publish-turn")
    assert cast.campaign.turn == 2
    assert "Wolves howl." in read(cast.gm, cast.party)
    assert "Wolves howl." not in read(cast.player, cast.party)
