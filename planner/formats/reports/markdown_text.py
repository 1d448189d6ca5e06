"""Users' text in Markdown: names that stay mere text, and notes that read as they do on the page."""

import re
from collections.abc import Iterator
from html import escape
from urllib.parse import quote

from markdown_it.tree import SyntaxTreeNode

from planner.core.fields import one_line
from planner.formats.prose import tree_of

_SPECIAL = re.compile(r"[\\`*_\[\]|~#$^]")
_BLOCK_MARK = re.compile(r"^(\d+(?=[.)])|(?=[-+=:]))")
_BREAK, _SAFE_IN_A_LINK = "  \n", "%/:?#@=&+,;!$*'~"
BARE_ADDRESS = re.compile(r"(https?://[!#-;=?-~]*[\w/=])", re.ASCII)


def inline(text: str) -> str:
    return _inert(one_line(text))


def escaped(text: str) -> str:
    """For the start of a line, where “1.” or “-” would begin a list."""
    return _BLOCK_MARK.sub(r"\1\\", inline(text))


def rewritten(note: str) -> str:
    """It is written afresh from what the page makes of it, so that another program reads it in the same way."""
    return _written(tree_of(note))


def _written(node: SyntaxTreeNode) -> str:
    parts = list(map(_written, node.children))
    match node.type:
        case "text":
            return _words(node)
        case "softbreak" | "hardbreak":
            return _BREAK
        case "em" | "strong" | "s":
            return f"{node.markup}{''.join(parts)}{node.markup}"
        case "link":
            return f"[{''.join(parts)}]({quote(str(node.attrs['href']), safe=_SAFE_IN_A_LINK)})"
        case "code_inline":
            ticks = _more_ticks_than(node.content, 1)
            gap = " " if re.search("^[` ]|[` ]$", node.content) and node.content.strip() else ""
            return f"{ticks}{gap}{node.content}{gap}{ticks}"
        case "fence" | "code_block":
            ticks, language = _more_ticks_than(node.content, 3), re.sub(r"[^\w+#-].*", "", node.info.strip())
            return "\n".join([ticks + language, *node.content.splitlines(), ticks])
        case "inline" | "paragraph":
            return "".join(parts)
        case "heading":
            return f"{'#' * min(int(node.tag[1]) + 2, 6)} {''.join(parts).replace(_BREAK, ' ')}"
        case "hr":
            return "___"
        case "blockquote":
            return "\n".join(f"> {line}" for line in "\n\n".join(parts).split("\n"))
        case "list_item":
            mark = f"{node.info}{node.markup} "
            return mark + _between(node).join(parts).replace("\n", "\n" + " " * len(mark))
        case "bullet_list" | "ordered_list":
            return ("\n\n" if any(_between(item) == "\n\n" for item in node.children) else "\n").join(parts)
    return "\n\n".join(parts)


def _between(item: SyntaxTreeNode) -> str:
    """The paragraphs of a tight list are marked as hidden."""
    return "\n\n" if any(part.type == "paragraph" and not part.hidden for part in item.children) else "\n"


def _words(node: SyntaxTreeNode) -> str:
    """An escape would break a bare address, so that is marked as a link."""
    is_in_link = any(above.type == "link" for above in _ancestors(node))
    pieces = [node.content] if is_in_link else BARE_ADDRESS.split(node.content)
    text = "".join(f"<{piece}>" if number % 2 else _inert(piece) for number, piece in enumerate(pieces))
    # Before a link, “!” would make a picture of it.
    return _BLOCK_MARK.sub(r"\1\\", re.sub("!$", r"\\!", text.replace("\n", " ")))


def _ancestors(node: SyntaxTreeNode) -> Iterator[SyntaxTreeNode]:
    while node.parent:
        yield (node := node.parent)


def _more_ticks_than(code: str, least: int) -> str:
    return "`" * max([least, *(len(run) + 1 for run in re.findall("`+", code))])


def _inert(text: str) -> str:
    return escape(_SPECIAL.sub(r"\\\g<0>", text), quote=False)
