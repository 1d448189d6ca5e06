import re
from decimal import Decimal
from html import unescape

import pytest
from django.urls import reverse
from django.utils.html import strip_tags

from planner.models import Campaign, Sheet, User
from planner.queries.parties.sheets import sheets_of
from planner.queries.parties.supplies import days_in_hand
from planner.services.campaigns.invitations import invite_to_party
from planner.services.parties.regrouping import split_party
from planner.services.parties.sheets import add_sheet
from tests.cast import as_user
from tests.parties.sheet_pages import change, fresh, look, refusal, send
from tests.rogue_crew import Crew

OTHER_GAMES_WORDS = re.compile(r".{0,40}\b(?:ENC|MP|[Rr]aces?|[Mm]ounts?|[Ff]odder|[Aa]nimals?|[Cc]arts?)\b.{0,40}")


@pytest.fixture
def crew(db):
    return Crew()


def card(response, sheet):
    markup = re.search(rf'<section id="sheet-{sheet.id}".*?</section>', response.text, re.DOTALL)[0]
    return " ".join(unescape(strip_tags(markup.replace("><", "> <"))).split())


def board(crew):
    bike = add_sheet(crew.party, "Flea", "bike", None, crew.player)
    return bike, change(crew.player, crew.okoro, "rides", "", bike.id)


def test_a_sheet_shows_the_gaits_and_what_to_drop(crew):
    shown = card(change(crew.player, crew.okoro, "agility_adjustment", "0", "+2"), crew.okoro)

    assert "Drop 7.2 kg to be unencumbered" in shown
    assert "Sprint 22 kg 64 m 23.04 km/h too heavy" in shown
    assert "Jog 44 kg 22 m 7.92 km/h every 60 s 1 min" in shown
    assert "Shuffle 132 kg 5 m 1.8 km/h every 7200 s 2 h" in shown
    assert "fails 40% of the time" in shown


def test_unticking_shows_the_effect_and_stores_nothing(crew):
    armour, address = crew.okoro.items.get(name="Carapace armour"), reverse("sheets", args=[crew.party.id])

    asked = {"without": armour.id}
    shown = card(as_user(crew.vesna.owner).get(address, asked, headers={"HX-Request": "true"}), crew.okoro)

    assert "What if: 20 kg less" in shown
    assert "Sprint 22 kg 60 m 21.6 km/h every 60 s" in shown
    assert "Shuffle 132 kg 5 m 1.8 km/h never" in shown
    assert "Drop 7.2 kg" in card(look(crew.player, "sheets", crew.party), crew.okoro)


def test_a_passenger_weighs_on_the_vehicle(crew):
    bike, answer = board(crew)
    assert "104.2 of 720 kg" in card(answer, bike)
    assert "Drop 0.2 kg to be unencumbered" in card(change(crew.player, crew.okoro, "body", "", "91"), bike)
    assert "104.2 of 720 kg" in card(change(crew.player, crew.okoro, "body", "91", ""), bike)
    history = list(crew.okoro.changes.values_list("text", flat=True))
    assert history[1:3] == ["Vehicle: none → Flea", "Body weight: none → 91"]


@pytest.mark.parametrize(
    ("field", "seen", "value", "cause"),
    [
        ("strength", "11", "0", "strength is 0"),
        ("agility_adjustment", "0", "-10", "-9 or more"),
        ("body", "", "0", "body weight is 0"),
        ("strength_bonus", "0", "1", "strength_bonus"),
        ("kind", "person", "rover", "cannot become a vehicle"),
    ],
)
def test_figures_that_the_game_does_not_allow(crew, field, seen, value, cause):
    assert cause in refusal(change(crew.player, crew.okoro, field, seen, value))


def test_an_item_can_weigh_a_few_grams(crew):
    send(crew.player, "add-item", crew.okoro, name="Slug", count="100", load="0.004")
    assert crew.okoro.items.get(name="Slug").load == Decimal("0.004")
    assert "6 decimal" in refusal(send(crew.player, "add-item", crew.okoro, name="Dust", load="1e-7"))


def test_a_vehicle_eats_nothing(crew):
    board(crew)
    crew.party.campaign.has_supplies = True
    assert days_in_hand(crew.party, sheets_of(crew.party)) == {"food": 7}


def test_a_split_keeps_the_figures_and_leaves_the_vehicle(crew):
    board(crew)
    split_party(crew.party, "Scouts", [crew.okoro.id], crew.gm)
    okoro = fresh(crew.okoro)
    assert (okoro.party.name, int(okoro.figures["stamina"]), okoro.rides) == ("Scouts", 12, None)


def test_a_new_campaign_gets_its_games_sample(crew):
    as_user(crew.gm).post(reverse("new-campaign"), {"name": "Cold", "game": "rogue-planet", "source": "sample"})
    assert Campaign.objects.get(name="Cold").maps.get().name == "The Landfall Claim"


def test_joining_asks_only_for_a_name(crew):
    client, address = as_user(User.objects.create(username="new")), invite_to_party(crew.party, 1).get_absolute_url()
    assert not OTHER_GAMES_WORDS.findall(client.get(address).text)
    client.post(address, {"character": "Imre"})
    assert Sheet.objects.get(name="Imre").kind == "person"


def test_pages_keep_to_the_games_own_words(crew):
    board(crew)
    Campaign.objects.update(has_supplies=True)
    pages = {
        crew.party: ["sheets", "party", "manage-party", "log"],
        crew.campaign: ["parties", "campaign-settings", "members"],
        crew.okoro: ["sheet-history"],
    }
    for row, names in pages.items():
        for name in names:
            page = look(crew.gm, name, row)
            assert (name, page.status_code, OTHER_GAMES_WORDS.findall(strip_tags(page.text))) == (name, 200, [])
