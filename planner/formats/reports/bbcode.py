"""Only the tags that every forum has, which leaves out tables."""

import re
from collections.abc import Iterator
from urllib.parse import quote

from markdown_it.tree import SyntaxTreeNode

from planner.core.fields import one_line
from planner.formats.prose import tree_of
from planner.formats.reports.report import Report, Section

# Forums share no way to escape a bracket, and a [noparse] can be closed from within. Full-width ones are never tags.
_BRACKETS = str.maketrans("[]", "\N{FULLWIDTH LEFT SQUARE BRACKET}\N{FULLWIDTH RIGHT SQUARE BRACKET}")
_TAGS = {"strong": "b", "heading": "b", "em": "i", "s": "s", "blockquote": "quote"}
# In code, a forum heeds only the tags that would end it, or what it stands in.
_TAG_IN_CODE = re.compile(r"\[(?=\s*/|code)", re.IGNORECASE)


def write(report: Report) -> str:
    blocks = [f"[b][u]{_text(report.title)}[/u][/b]\n{_text(report.summary)}".rstrip()]
    blocks += ("\n".join(_lines(section)) for section in report.sections)
    return "\n\n".join(blocks) + "\n"


def _lines(section: Section) -> Iterator[str]:
    yield f"[b]{_text(section.heading)}[/b]"
    for part in section.parts:
        if part.rows:
            yield "[list]"
            yield from (f"[*][b]{_text(row.heading)}:[/b] {_text(row.in_words)}" for row in part.rows)
            yield "[/list]"
        yield from map(_text, part.remarks)
        for passage in part.passages:
            text = "\n".join(passage.lines)
            text = _written(tree_of(text)) if passage.is_markdown else text.translate(_BRACKETS)
            yield f"[i]{_text(passage.label)}[/i]\n[quote]{text}[/quote]"


def _written(node: SyntaxTreeNode) -> str:
    """A note's Markdown, tag for tag."""
    between = "\n\n" if node.type in ("root", "blockquote") else "\n" if "list" in node.type else ""
    inside = between.join(map(_written, node.children))
    match node.type:
        case "text":
            return node.content.translate(_BRACKETS)
        case "softbreak" | "hardbreak":
            return "\n"
        case "hr":
            return "* * *"
        case "link":
            return f"[url={quote(str(node.attrs['href']), safe='%/:?#@=&+,;!$*~')}]{inside}[/url]"
        case "code_inline" | "code_block" | "fence":
            code = _TAG_IN_CODE.sub(lambda found: found[0].translate(_BRACKETS), node.content.removesuffix("\n"))
            return f"[code]{code}[/code]"
        case "bullet_list" | "ordered_list":
            return f"[list{'=1' if node.type == 'ordered_list' else ''}]\n{inside}\n[/list]"
        case "list_item":
            return f"[*]{inside}"
    return f"[{tag}]{inside}[/{tag}]" if (tag := _TAGS.get(node.type)) else inside


def _text(text: str) -> str:
    return one_line(text).translate(_BRACKETS)
