import re
from html import unescape
from random import Random
from urllib.parse import parse_qs, urlsplit

import pytest

pytestmark = pytest.mark.django_db
HTMX = {"HX-Request": "true"}
ASH = "name=Ash&kind=human&bonus=0&load=0&rides="


def text(response):
    return unescape(response.content.decode())


def after(client, command, query):
    """The question that the address bar holds once a command is carried out."""
    response = client.get(f"/?{query}&do={command}", headers=HTMX)
    return parse_qs(urlsplit(response.headers["HX-Push-Url"]).query, keep_blank_values=True)


def test_the_first_screen_shows_a_party_and_its_route(client):
    response = client.get("/")
    assert "<caption>Itinerary</caption>" in text(response)
    assert "MP a day" in text(response)
    assert "default-src 'self'" in response.headers["Content-Security-Policy"]


def test_the_page_and_its_fragment_are_not_mixed_up_by_caches(client):
    fragment = client.get("/", headers=HTMX)
    assert "<html" not in text(fragment)
    assert "HX-Request" in fragment.headers["Vary"]
    assert "<html" in text(client.get("/", headers={**HTMX, "HX-History-Restore-Request": "true"}))


def test_with_no_goal_the_page_asks_for_one(client):
    assert "Where to?" in text(client.get("/?from=Eastgate&to="))


@pytest.mark.parametrize(
    ("command", "expected"),
    [
        ("start 55,23", {"from": ["Eastgate"], "to": ["Saltmere"], "via": ["52,22"], "via_nights": ["2"]}),
        ("goal 50,20", {"to": ["50,20"], "via": ["52,22"]}),
        ("move-stop 1 50,20", {"via": ["50,20"], "via_nights": ["2"]}),
        ("insert-stop 0 50,20", {"via": ["50,20", "52,22"], "via_nights": ["", "2"]}),
        ("add-stop 50,20", {"via": ["52,22", "50,20"]}),
        ("remove-stop 0", {"via": None}),
        ("reverse", {"from": ["Saltmere"], "to": ["54,23"]}),
        ("avoid 3,3", {"avoid": ["1,1; 2,2; 3,3"]}),
        ("avoid 1,1", {"avoid": ["2,2"]}),
    ],
)
def test_commands_rewrite_the_journey(client, command, expected):
    question = after(client, command, "from=54,23&via=52,22&via_nights=2&to=Saltmere&avoid=1,1 2,2")
    assert {key: question.get(key) for key in expected} == expected


def test_removing_a_mount_unseats_its_rider_and_no_other(client):
    party = "name=P&kind=pony&rides=&name=A&kind=elf&rides=0&name=H&kind=horse&rides=&name=B&kind=elf&rides=2"
    question = after(client, "remove-member 0", party)
    assert (question["name"], question["rides"]) == (["A", "H", "B"], ["", "", "1"])


def test_a_decimal_comma_is_a_point(client):
    assert "49 MP a day" in text(client.get("/?name=Ash&kind=human&load=5,1"))


@pytest.mark.parametrize(
    ("query", "message", "kept"),
    [
        ("from=Estgate&to=Saltmere", "Did you mean “Eastgate”?", "Estgate"),
        ("from=Eastgate&to=900,2", "900,2 is off the map", "900,2"),
        ("from=Eastgate&to=0,0", "cut off by", "0,0"),
        ("avoid=Saltmere", "both a stop and a hex to avoid", "Saltmere"),
        ("to_nights=1.5", "nights at Saltmere must be a whole number", "1.5"),
        ("to_nights=99999", "10,000 days", "99999"),
        ("rest_every=0", "must be 1 or more", "0"),
        ("leftover=kept", "no leftover rule “kept”", "Eastgate"),
        ("name=Ash&kind=human&load=heavy", "load of Ash must be a number", "heavy"),
        ("name=Ash&kind=human&load=1.234", "two decimals", "1.234"),
        ("name=Ash&kind=human&load=11", "Ash is overloaded by 1 ENC", "11"),
        ("name=Ash&kind=orc", "no kind “orc”", "Ash"),
        ("name=Ash&kind=human&rides=7", "rides a mount that is not in the party", "Ash"),
        (f"{ASH}&name=Bo&kind=elf", "link is damaged", "Bo"),
        ("form=Hollin", "Did you mean “from”?", "Eastgate"),
        ("do=remove-stop 4", "no longer there", "Eastgate"),
    ],
)
def test_bad_input_is_named_and_kept(client, query, message, kept):
    response = client.get(f"/?{query}")
    assert response.status_code == 200
    assert message in text(response)
    assert f'value="{kept}"' in text(response)


def test_a_link_with_too_many_parts_is_refused(client):
    response = client.get("/?" + "via=1&" * 1001)
    assert response.status_code == 400
    assert "too many parts" in text(response)


def test_names_stay_text(client):
    page = client.get("/", {"name": "</script><b>x", "kind": "human"}).content.decode()
    assert "&lt;b&gt;x: farmland" in page
    assert "<b>x" not in page


def test_no_mangled_link_breaks_the_page(client):
    dice = Random(0)
    link = (
        f"from=54,23&from_nights=1&via=52,22&via_nights=2&to=Hollin&avoid=1,1&rest_every=2&{ASH}&do=move-stop 1 50,20"
    )
    junk = ["", "%00", "%ff", "-", "9" * 25, "1e999", "NaN", "&", "=", "%C2%B2", ",", "%0d%0a", "&name=", "&rides=0"]
    for _ in range(300):
        at = dice.randrange(len(link))
        mangled = link[:at] + dice.choice(junk) + link[at + dice.choice([0, 1, 3, 200]) :]
        assert client.get(f"/?{mangled}", headers=dice.choice([{}, HTMX])).status_code == 200


def test_health(client):
    assert client.get("/healthz").status_code == 200


@pytest.mark.parametrize(("is_open", "way_in"), [(False, "Log in to play"), (True, "Make an account")])
def test_the_first_screen_offers_the_way_in_that_this_server_has(client, settings, is_open, way_in):
    settings.OPEN_SIGN_UP = is_open
    assert re.findall('class="button primary"[^>]*>(.*?)<', client.get("/").text) == [way_in]
