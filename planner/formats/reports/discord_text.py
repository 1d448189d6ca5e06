"""Users' text in Discord's Markdown. It pings nobody, even when it is pasted by hand, and any line can stand alone."""

import re
from collections.abc import Iterator
from urllib.parse import quote

from markdown_it.tree import SyntaxTreeNode

from planner.core.fields import one_line
from planner.formats.prose import tree_of
from planner.formats.reports.markdown_text import BARE_ADDRESS

# In UTF-16 units. It leaves room in a message for a heading or two above.
_LONGEST_LINE = 1500
# No backslash stops a ping. After this, neither “@” nor a run of ticks means anything.
_UNSEEN = "\N{ZERO WIDTH SPACE}"
# A space at which no line is cut. Users' text has no control characters by then.
_GLUE = "\0"
_SPECIAL = re.compile(r"[\\`*_~|\[\]<>#]|:(?=[\w+-]+:|//)")
_LIST_MARK = re.compile(r"^(\d+(?=\.)|(?=-))")
_MARKS = {"strong": "**", "heading": "**", "em": "*", "s": "~~"}
_LETTER = re.compile(rf"\\.|.{_UNSEEN}?")


def length(text: str) -> int:
    """The stricter of the ways to count: most emoji are two."""
    return len(text.encode("utf-16-le")) // 2


def inline(text: str) -> str:
    return _words(one_line(text))


def link(address: str) -> str:
    """In angle brackets, it gets no preview."""
    return f"<{quote(address, safe='%/:?#=&+,;!$*~')}>"


def plain_lines(text: str) -> list[str]:
    return [part for line in text.split("\n") for part in cut(_LIST_MARK.sub(r"\1\\", inline(line)))]


def note_lines(note: str) -> list[str]:
    """Written afresh from what the page makes of it. A block of code counts as one line."""
    return list(_blocks(tree_of(note)))


def cut(line: str) -> list[str]:
    """After a sentence if it can be, or else at a space, and never within an escape."""
    parts = []
    while length(line[: _LONGEST_LINE + 1]) > _LONGEST_LINE:
        end = size = 0
        for letter in _LETTER.finditer(line):
            if (size := size + length(letter[0])) > _LONGEST_LINE:
                break
            end = letter.end()
        end = line.rfind(". ", end // 2, end) + 1 or line.rfind(" ", 0, end) + 1 or end
        parts.append(line[:end].rstrip(" "))
        line = line[end:].lstrip(" ")
    return [part.replace(_GLUE, " ") for part in (*parts, line)]


def _blocks(node: SyntaxTreeNode) -> Iterator[str]:
    match node.type:
        case "paragraph" | "heading":
            yield from (part for line in _spans(node).split("\n") for part in cut(_LIST_MARK.sub(r"\1\\", line)))
        case "fence" | "code_block":
            yield from _fenced(node.content)
        case "hr":
            yield "⁂"
        case "list_item":
            first, *others = [line for child in node.children for line in _blocks(child)] or [""]
            yield f"{node.info}. {first}" if node.info else f"- {first}"
            yield from (f"  {line}" for line in others)
        case _:
            for number, child in enumerate(node.children):
                if number and child.type != "list_item":
                    yield ""
                yield from _blocks(child)


def _spans(node: SyntaxTreeNode) -> str:
    inside = "".join(map(_spans, node.children))
    match node.type:
        case "text":
            return _words(" ".join(map(one_line, node.content.split(" "))))
        case "softbreak" | "hardbreak":
            return "\n"
        case "link":
            address = str(node.attrs["href"])
            shown = inline(address[7:]) if address.lower().startswith("mailto:") else link(address)
            return shown if inside == shown else f"{inside} ({shown})"
        case "code_inline":
            code = _code(node.content)
            whole = f"`` {code} ``" if "`" in code else f"`{code}`"
            return whole.replace(" ", _GLUE) if length(whole) < _LONGEST_LINE // 2 else inline(node.content)
    if mark := _MARKS.get(node.type):
        return "\n".join(_marked(line, mark) for line in inside.split("\n"))
    return inside


def _marked(line: str, mark: str) -> str:
    """What may have to be cut goes without."""
    words = line.strip(" ")
    return f"{mark}{words.replace(' ', _GLUE)}{mark}" if 0 < length(words) < _LONGEST_LINE - 4 else line


def _fenced(code: str) -> Iterator[str]:
    """A long block becomes several."""
    block = ""
    for line in (part for whole in code.splitlines() for part in cut(_code(whole))):
        if block and length(block + line) + 2 * block.count("\n") > _LONGEST_LINE:
            yield f"```\n{block}```"
            block = ""
        block += f"{line}\n"
    if block.strip():
        yield f"```\n{block}```"


def _code(text: str) -> str:
    return re.sub("[@`]", rf"\g<0>{_UNSEEN}", text)


def _words(text: str) -> str:
    """An escape would break a bare address, so that is marked as a link."""
    return "".join(
        link(piece) if number % 2 else _SPECIAL.sub(r"\\\g<0>", piece).replace("@", f"@{_UNSEEN}")
        for number, piece in enumerate(BARE_ADDRESS.split(text))
    )
