import pytest

from planner.models import MapPlace
from planner.services.parties.items import add_item
from tests.play import order
from tests.post_desk import Desk, hidden, ruling_of, turns_of


@pytest.fixture(autouse=True)
def drafted(cast, front_page):
    order(cast.party, cast.player, (2, 2), (15, 0))
    front_page.press("resolve-everyone")


@pytest.mark.parametrize("name", ["narrate-draft", "preview-draft", "save-draft"])
def test_a_player_may_not(cast, name):
    assert Desk(cast, cast.player).post(name, {}, cast.party).status_code == 403


def test_narration_is_published(cast, front_page):
    page = front_page.look()
    assert "Saved" in front_page.narrate(cast.party, "Rain <b>all</b> week.").text
    assert "Rain &lt;b&gt;all" in front_page.card(cast.party)
    front_page.press("publish-turn", page)
    assert turns_of(cast.party)[0].story["narration"] == "Rain <b>all</b> week."


def test_a_second_gm_replaces_narration_only_on_purpose(cast, front_page):
    card = front_page.card(cast.party)
    front_page.narrate(cast.party, "Wolves.", card)
    assert "Saved" in front_page.narrate(cast.party, "Wolves.", card).text
    answer = front_page.narrate(cast.party, "Bears.", card)
    assert "Wolves." in answer.text
    front_page.narrate(cast.party, "Bears!", answer.text)
    assert ruling_of(cast.party)["narration"] == "Wolves."
    front_page.narrate(cast.party, "Bears.", card, over=answer.context["over"])
    assert ruling_of(cast.party)["narration"] == "Bears."


@pytest.mark.parametrize("text", ["a\0", "a" * 20_001], ids=["nul", "long"])
def test_bad_narration_is_refused(cast, front_page, text):
    assert "refusal" in front_page.narrate(cast.party, text).text


def test_narration_does_not_land_in_the_next_turn(cast, front_page):
    card = front_page.card(cast.party)
    front_page.press("publish-turn")
    assert "no draft now" in front_page.narrate(cast.party, "Late.", card).text
    front_page.press("resolve-everyone")
    front_page.narrate(cast.party, "Late.", card)
    assert ruling_of(cast.party)["narration"] == ""


def test_a_ruling_outlasts_drafting_again_and_is_published(cast, front_page):
    barrow = MapPlace.objects.get(name="Barrow")
    front_page.rule(cast.party, stop="step 1", delay=2, speed=50, reveal=barrow.id, narration="A wight!")
    add_item(cast.ash, "Rope", 1, 1, cast.player)
    assert "Out of date" in front_page.card(cast.party)
    front_page.play_turn()
    cast.party.refresh_from_db()
    story = turns_of(cast.party)[0].story
    assert (cast.party.hex, cast.party.day, story["narration"]) == ((2, 2), 7, "A wight!")
    assert "Barrow" in story["days"][0]["discoveries"][0]


def test_a_ruling_does_not_silently_replace_another(cast, front_page):
    page = front_page.open(cast.party)
    front_page.narrate(cast.party, "Wolves.")
    answer = front_page.rule(cast.party, page, delay=1)
    assert "Wolves." in answer.text
    assert ruling_of(cast.party)["delay"] == 0
    front_page.rule(cast.party, answer.text, delay=1)
    assert ruling_of(cast.party)["delay"] == 1


def test_a_ruling_is_not_saved_on_what_was_not_previewed(cast, front_page):
    page = front_page.open(cast.party)
    add_item(cast.ash, "Rope", 1, 1, cast.player)
    assert "Check this again" in front_page.rule(cast.party, page, delay=1).text
    assert "Days of delay" in front_page.rule(cast.party, delay=-1).text
    assert "7 days, 0" in front_page.post("preview-draft", hidden(page) | {"delay": 7}, cast.party).text
    assert ruling_of(cast.party)["delay"] == 0


def test_new_orders_clear_a_saved_stop_and_keep_the_rest(cast, front_page):
    front_page.rule(cast.party, stop="step 1", delay=2)
    order(cast.party, cast.gm, (1, 5))
    assert '"step 1" selected' not in front_page.open(cast.party)
    front_page.press("resolve-everyone")
    assert (ruling_of(cast.party)["stop_after_steps"], ruling_of(cast.party)["delay"]) == (None, 2)


def test_a_discarded_draft_is_not_brought_back(cast, front_page):
    page = front_page.open(cast.party)
    front_page.press("discard-drafts")
    assert "no draft now" in front_page.rule(cast.party, page).text
    assert "no draft now" in front_page.open(cast.party)
