import re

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
    assert any(url.endswith("/js/map/widget.js") for url in urls)
    for url in urls:
        assert re.match("/static/[0-9a-f]{10}/", url)
        assert "immutable" in client.head(url)["Cache-Control"]
