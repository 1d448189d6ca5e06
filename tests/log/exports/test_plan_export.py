from django.urls import reverse

from planner.formats.reading import Reading
from planner.services.maps import visitor_maps
from tests.cast import vale
from tests.parties.sheet_pages import look, refusal
from tests.play import order, resolve, settle


def days(response):
    sections = response.context["report"].sections
    return [row.day for section in sections for part in section.parts for row in part.rows]


def test_the_export_has_the_planner_s_days(cast):
    order(cast.party, cast.player, nights=5)
    resolve(cast.party, cast.gm)
    question = {"to": "13,1", "via": "5,5", "via_nights": "2"}
    planned = look(cast.player, "party", cast.party, **question).context["itinerary"]["days"]
    page = look(cast.gm, "export-plan", cast.party, **question)
    assert days(page) == planned
    assert planned[0].number == 6
    assert "Farhold" not in page.text
    assert look(cast.rival, "export-plan", cast.party, **question).status_code == 404


def test_its_days_have_their_dates(cast):
    settle(cast, calendar={"weekdays": ["Sun", "Moon"]})
    assert (
        "Days 1–2 (Sun to Moon): Stay"
        in look(cast.player, "export-plan", cast.party, from_nights=2, format="text").text
    )


def test_with_no_plan_it_says_why(cast):
    assert "Farhold" in refusal(look(cast.player, "export-plan", cast.party, to="Farhold", download=1))
    assert "no plan to export" in look(cast.player, "export-plan", cast.party).text


def test_anyone_exports_a_plan_on_the_sample(client, db):
    question = {"from": "Eastgate", "to": "Saltmere"}
    page = client.get(reverse("export-sample-plan"), question | {"format": "bbcode"})
    assert days(page) == client.get("/", question).context["itinerary"]["days"]
    assert page.context["back"] == "/?from=Eastgate&to=Saltmere"


def test_only_its_visitor_exports_a_plan_on_their_map(client, db):
    address = reverse("export-visitor-plan", args=[visitor_maps.keep("me", Reading(vale()), "arcadia").id])
    assert client.get(address).status_code == 403
    session = client.session
    session["visitor"] = "me"
    session.save()
    assert "Farhold" in days(client.get(address, {"from": "Home", "to": "Farhold"}))[-1].camp
