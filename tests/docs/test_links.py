import re
from pathlib import Path

import pytest
from markdown_it import MarkdownIt

ROOT = Path(__file__).parents[2]
DOCS = [ROOT / "README.md", ROOT / "CHANGELOG.md", *sorted(ROOT.glob("docs/*.md"))]


def parsed(doc):
    return MarkdownIt().enable("table").parse(doc.read_text(encoding="utf-8"))


def links(doc):
    spans = (span for block in parsed(doc) for span in block.children or [])
    addresses = (span.attrs.get("href") or span.attrs.get("src") for span in spans)
    return [address for address in addresses if address and "://" not in address]


def anchors(doc):
    """As GitHub makes them from headings."""
    blocks = parsed(doc)
    headings = (blocks[at + 1].content for at, block in enumerate(blocks) if block.type == "heading_open")
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


def leads_somewhere(doc, link):
    path, _, anchor = link.partition("#")
    target = doc.parent / path if path else doc
    return target.exists() and (not anchor or anchor in anchors(target))


@pytest.mark.parametrize("doc", DOCS, ids=lambda doc: doc.name)
def test_every_link_and_picture_leads_somewhere(doc):
    assert [link for link in links(doc) if not leads_somewhere(doc, link)] == []


def test_the_readme_lists_every_page():
    assert {f"docs/{doc.name}" for doc in ROOT.glob("docs/*.md")} <= set(links(ROOT / "README.md"))


def test_the_pages_that_the_code_names_exist():
    sources = [source for folder in ("arcadia", "planner") for source in (ROOT / folder).rglob("*.py")]
    named = {name for source in sources for name in re.findall(r"docs/[\w-]+\.md", source.read_text(encoding="utf-8"))}
    assert named
    assert [name for name in named if not (ROOT / name).exists()] == []
