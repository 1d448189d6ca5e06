import csv
import re
from html import unescape
from io import StringIO

import pytest
from hypothesis import example, given
from hypothesis import strategies as st
from markdown_it import MarkdownIt

from planner.core.fields import one_line
from planner.core.map.hexes import Hex
from planner.core.travel.itinerary import DayKind
from planner.core.turns.story import LoggedDay
from planner.core.turns.timeline import Spell
from planner.formats.prose import to_html
from planner.formats.reports import FORMATS
from planner.formats.reports.report import DayRow, Quote, Report, ReportPart, Section

PIECES = [
    *"\\`*_[]()|~#!<>&-+=@:;,\"' \n\r\t\x1b\u2028aé",
    *["1.", "2)", "    ", "```", "---", "&amp;", "<b>", "<!--", "![a](http://b)", "[a]: b", "[/quote]", "[b]", "0101"],
]
texts = st.lists(st.sampled_from(PIECES), min_size=1, max_size=8).map("".join).filter(one_line)
render = MarkdownIt("commonmark").enable(["table", "strikethrough"]).render


def report(text="Home", note="Fine", hexes="0101"):
    day = LoggedDay(3, 1, DayKind.TRAVEL, Hex(0, 0), text, text, text, (Hex(1, 1),), hexes, "7.5", discoveries=(text,))
    passages = [Quote("Message", text), Quote(f"Note by {text}.", note, is_markdown=True, day=3)]
    return Report(
        text,
        text,
        [Section(text, 1, [ReportPart([DayRow(Spell((day,)), "miles")], [text], passages)]), Section("The end")],
    )


def written(key, *texts, **named):
    return FORMATS[key].text(report(*texts, **named))


def tags(html):
    return re.findall(r"</?(\w+)", html)


@given(texts.map(one_line))
def test_in_markdown_a_name_is_only_text(name):
    html = render(written("markdown", name))
    assert tags(html) == tags(render(written("markdown")))
    assert unescape(re.sub("<.*?>", "", html)) == re.sub("<.*?>", "", render(written("markdown"))).replace("Home", name)


@given(texts)
def test_in_markdown_a_message_is_only_paragraphs(message):
    assert set(tags(render(written("markdown", message)))) <= {*tags(render(written("markdown"))), "br"}


@given(texts)
@example("<script>alert(1)</script>")
@example("![a][b]\n\n[b]: http://c")
@example("[a](ftp://b) \\![c](http://d) \\\\![e](http://f)")
def test_in_markdown_a_note_has_no_html_or_images_and_leaves_nothing_open(note):
    markdown = written("markdown", note=note)
    html = render(markdown)
    assert html == MarkdownIt("commonmark", {"html": False}).enable(["table", "strikethrough"]).render(markdown)
    assert not re.search('<img|href="(?!http|mailto:)', html)
    assert html.endswith("</blockquote>\n<h2>The end</h2>\n")


def test_in_markdown_a_note_keeps_its_own():
    html = render(written("markdown", note="**Ruin**, `a < b`\n\n- [map](https://example.org)\n  - deep"))
    assert {"strong", "code", "a"} <= set(tags(html))
    assert "<code>a &lt; b</code>" in html
    assert html.count("<ul>") == 3


NOTE = """First line
second, with [a map](https://example.org/a_b?c=1) and [mail](mailto:gm@example.org).

Say `<b>[x](y)` or **run** *now*, ~~later~~. See https://example.org/x_y_z#w.

1. one
2. two
   - deep

```py
if a[0]  <b:  # ![x](y)
```"""


def note_in(html):
    return " ".join(html.split("<blockquote>", 2)[2].rpartition("</blockquote>")[0].split())


def test_in_markdown_a_note_reads_as_on_the_page():
    address = "https://example.org/x_y_z#w"
    on_page = (
        to_html(NOTE).replace(' rel="nofollow noreferrer"', "").replace(address, f'<a href="{address}">{address}</a>')
    )
    markdown = written("markdown", note=NOTE)
    assert note_in(render(markdown)) == " ".join(on_page.split())
    assert "if a[0]  <b:  # ![x](y)" in markdown


@given(texts.map(lambda text: text.replace("http", "ftp")))
def test_in_markdown_any_note_keeps_its_words(note):
    def shown(html):
        return re.sub(r"<.*?>|\s", "", html)

    cleaned = "\n".join(Quote("", note).lines)
    assert shown(note_in(render(written("markdown", note=note)))) == shown(to_html(cleaned))


def test_in_bbcode_a_note_has_real_tags():
    assert written("bbcode", note=NOTE).split("[quote]")[2].partition("[/quote]")[0] == (
        "First line\nsecond, with [url=https://example.org/a_b?c=1]a map[/url]"
        " and [url=mailto:gm@example.org]mail[/url].\n\n"
        "Say [code]<b>[x](y)[/code] or [b]run[/b] [i]now[/i], [s]later[/s]. See https://example.org/x_y_z#w.\n\n"
        "[list=1]\n[*]one\n[*]two\n[list]\n[*]deep\n[/list]\n[/list]\n\n"
        "[code]if a[0]  <b:  # ![x](y)[/code]"
    )


@given(texts)
def test_in_bbcode_no_name_opens_or_closes_a_tag(text):
    marks = re.compile(r"\[[^\[\]]*\]|[\[\]]")
    assert marks.findall(written("bbcode", text)) == marks.findall(written("bbcode"))


@given(texts)
@example("`[/code][img]` [a](http://b/][img]) [/quote]")
def test_in_bbcode_a_note_closes_what_it_opens_and_nothing_else(note):
    text = re.sub(r"\[code\].*?\[/code\]", "", written("bbcode", note=note), flags=re.DOTALL)
    opened = []
    for closes, tag in re.findall(r"\[(/?)(\w+)", text):
        assert tag in ("b", "u", "i", "s", "url", "list", "quote")
        if closes:
            assert opened.pop() == tag
        else:
            opened.append(tag)
    assert opened == []


@given(texts)
def test_plain_text_has_no_control_characters(text):
    assert written("text", text, text).replace("\n", "").isprintable()


@given(texts, st.sampled_from(",;"))
def test_no_cell_is_a_formula(text, delimiter):
    rows = list(csv.reader(StringIO(written("csv", text, text)), delimiter=delimiter))
    assert not [cell for row in rows for cell in row if cell.lstrip().startswith(tuple("=+-@"))]


@pytest.mark.parametrize("number", ["0101", "12,7", "-1,4", "3 March 1901"])
def test_hex_numbers_and_dates_are_words_to_a_spreadsheet(number):
    file = FORMATS["csv"].file(report(number, hexes=number))
    assert file.startswith(b"\xef\xbb\xbf")
    day = next(csv.DictReader(StringIO(file.decode("utf-8-sig"))))
    assert (day["Hexes"], day["Camp"], day["Date"]) == (f"by {number}", f"at {number}", f"on {number}")
    assert (day["Day"], day["Distance"]) == ("3", "7.5")


@pytest.mark.parametrize("key", ["markdown", "bbcode"])
@pytest.mark.parametrize("mark", ["*", "> ", "- ", "["])
def test_a_note_may_be_nested_ever_so_deep(key, mark):
    assert "The end" in written(key, note=f"{mark * 2400}deep{mark * 2400}")
