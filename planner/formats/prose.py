"""Users' Markdown, for the page and the exports: no HTML of theirs, no pictures, and only links to the web or mail."""

from functools import lru_cache

from markdown_it import MarkdownIt
from markdown_it.tree import SyntaxTreeNode

from planner.core.fields import one_line


class _Markdown(MarkdownIt):
    def validateLink(self, url: str) -> bool:
        return url.lower().startswith(("http://", "https://", "mailto:"))


_DEEPEST = 20
_MARKDOWN = _Markdown("commonmark", {"html": False, "breaks": True}).enable("strikethrough").disable("image")


def tree_of(text: str) -> SyntaxTreeNode:
    blocks = _MARKDOWN.parse(text)
    for block in blocks:
        # The parser bounds the depth of everything but emphasis.
        block.children = block.children and [one for one in block.children if not one.nesting or one.level < _DEEPEST]
    return SyntaxTreeNode(blocks)


@lru_cache(maxsize=512)
def to_html(text: str) -> str:
    blocks = _MARKDOWN.parse(text)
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

    >>> to_words("**Fog** till\\nnoon.")
    'Fog till noon.'
    """
    return one_line("".join(map(_words_of, tree_of(text).walk())))


def _words_of(node: SyntaxTreeNode) -> str:
    if node.type in ("text", "code_inline", "code_block", "fence"):
        return node.content
    return " " if node.type in ("softbreak", "hardbreak", "paragraph", "heading") else ""
