"""Users' Markdown, for the page and the exports: no HTML of theirs, no pictures, and only links to the web or mail."""

import re
from collections.abc import Callable
from functools import lru_cache

from markdown_it import MarkdownIt
from markdown_it.rules_inline import StateInline
from markdown_it.token import Token
from markdown_it.tree import SyntaxTreeNode

from planner.core.fields import one_line

# [[Eastgate]], or [[Eastgate|the gate]].
WIKI_LINK = re.compile(r"(?<!!)\[\[([^\[\]|\n]*)(?:\|([^\[\]\n]*))?\]\]")

# A link's attributes.
Link = dict[str, str]


class _Markdown(MarkdownIt):
    def validateLink(self, url: str) -> bool:
        return url.lower().startswith(("http://", "https://", "mailto:"))


_DEEPEST = 20
_MARKDOWN = _Markdown("commonmark", {"html": False, "breaks": True}).enable("strikethrough").disable("image")


def words_of_link(link: re.Match[str]) -> str:
    return link[2] or link[1].rpartition("/")[2]


def _wiki_link(state: StateInline, silent: bool) -> bool:
    link = "link_to" in state.env and WIKI_LINK.match(state.src, state.pos, state.posMax)
    if not link or not words_of_link(link).strip():
        return False
    state.pos = link.end()
    if silent:
        return True
    if not state.linkLevel and (attributes := state.env["link_to"](link[1])):
        state.push("wiki_link_open", "a", 1).attrs = attributes
        state.push("text", "", 0).content = words_of_link(link)
        state.push("wiki_link_close", "a", -1)
    else:
        state.pending += words_of_link(link)
    return True


_MARKDOWN.inline.ruler.before("link", "wiki_link", _wiki_link)


def tree_of(text: str) -> SyntaxTreeNode:
    """Each [[link]] is its words alone."""
    blocks = _MARKDOWN.parse(text, {"link_to": lambda _: None})
    for block in blocks:
        # The parser bounds the depth of everything but emphasis.
        block.children = block.children and [one for one in block.children if not one.nesting or one.level < _DEEPEST]
    return SyntaxTreeNode(blocks)


@lru_cache(maxsize=512)
def to_html(text: str) -> str:
    return _html_of(_MARKDOWN.parse(text))


def to_linked_html(text: str, link_to: Callable[[str], Link | None]) -> str:
    """A [[link]] that leads nowhere is left as its words alone.

    >>> to_linked_html("[[Inn]], [[Lich tomb|a mound]], `[[Inn]]`", {"Inn": {"href": "#inn"}}.get).strip()
    '<p><a href="#inn">Inn</a>, a mound, <code>[[Inn]]</code></p>'
    """
    return _html_of(_MARKDOWN.parse(text, {"link_to": link_to}))


def _html_of(blocks: list[Token]) -> str:
    for block in blocks:
        if block.type.startswith("heading_"):
            # A user's headings rank below the page's own.
            block.tag = f"h{min(int(block.tag[1]) + 2, 6)}"
        for token in block.children or ():
            if token.type == "link_open":
                token.attrSet("rel", "nofollow noreferrer")
    html: str = _MARKDOWN.renderer.render(blocks, _MARKDOWN.options, {})
    return html


@lru_cache(maxsize=512)
def to_words(text: str) -> str:
    """On one line, without its marks.

    >>> to_words("**Fog** till\\nnoon at [[Eastgate]].")
    'Fog till noon at Eastgate.'
    """
    return one_line("".join(map(_words_of, tree_of(text).walk())))


def _words_of(node: SyntaxTreeNode) -> str:
    if node.type in ("text", "code_inline", "code_block", "fence"):
        return node.content
    return " " if node.type in ("softbreak", "hardbreak", "paragraph", "heading") else ""
