"""A note's HTML, reduced to text."""

import re

from planner.formats.maps.text_mapper.quoting import unquote

# html.parser takes quadratic time over tags that are never closed, and this does not.
_TAG = re.compile(r"<(?:(/?[a-zA-Z]\w{0,20})|[!?])[^<>]*+>")
_UNSEEN = {"head", "script", "style"}
_BREAKS = dict.fromkeys(("p", "/p", "/h1", "/h2", "/h3", "/h4", "/ul", "/ol", "/table", "hr"), "\n\n") | {
    "br": "\n",
    "div": "\n",
    "tr": "\n",
    "li": "\n- ",
    "/td": " ",
    "/th": " ",
}


def text_of(html: str) -> str:
    parts = _TAG.split(html)
    # Without tags it is plain text already, whose line breaks are meant.
    shown = [parts[0] if len(parts) == 1 else parts[0].replace("\n", " ")]
    awaited = ""
    for tag, text in zip(parts[1::2], parts[2::2], strict=True):
        tag = (tag or "").lower()
        if tag == awaited or tag == "body":
            awaited = ""
        elif not awaited and tag in _UNSEEN:
            awaited = f"/{tag}"
        if not awaited:
            shown += [_BREAKS.get(tag, ""), text.replace("\n", " ")]
    lines = (" ".join(line.split()) for line in unquote("".join(shown)).split("\n"))
    return re.sub(r"\n{3,}", "\n\n", "\n".join(lines)).strip()
