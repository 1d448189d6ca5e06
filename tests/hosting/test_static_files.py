import json
import re
from io import BytesIO
from urllib.parse import urljoin

from django.urls import reverse
from PIL import Image

from arcadia.assets import edition


def test_any_change_to_a_static_file_moves_them_all(tmp_path):
    (script := tmp_path / "js" / "page.js").parent.mkdir()
    script.write_text("one")
    before = edition(tmp_path)
    assert edition(tmp_path) == before
    script.write_text("two")
    assert edition(tmp_path) != before


def test_a_page_names_its_scripts_by_edition_and_they_are_kept_for_good(client, db):
    page = client.get("/")
    assert "no-store" in page["Cache-Control"]
    urls = re.findall(r'(?:src|href)="(/static/[^"]*)"', page.text)
    for imported in ("js/map/tiles/paper.js", "js/form-places.js", "js/unsent/chacha.js", "art/look.js"):
        assert sum(url.endswith(imported) for url in urls) == 1
    for url in urls:
        assert re.match("/static/[0-9a-f]{10}/", url)
        assert "immutable" in client.head(url)["Cache-Control"]


def test_the_site_can_be_added_to_a_home_screen(client, db):
    def fetch(url):
        return client.get(url).getvalue()

    links = dict(re.findall(r'<link rel="([^"]*)" href="([^"]*)"', client.get(reverse("login")).text))
    manifest = json.loads(fetch(links["manifest"]))
    assert manifest["start_url"] == reverse("home")
    icons = {urljoin(links["manifest"], icon["src"]): icon["sizes"] for icon in manifest["icons"]}
    for url, size in (icons | {links["apple-touch-icon"]: "180x180"}).items():
        assert "{}x{}".format(*Image.open(BytesIO(fetch(url))).size) == size
