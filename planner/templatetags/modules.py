import re
from functools import cache
from pathlib import Path
from posixpath import dirname, join, normpath
from typing import Any

from django.contrib.staticfiles.finders import find
from django.template import Context, Library
from django.templatetags.static import static
from django.utils.html import format_html, format_html_join

register = Library()

_IMPORT = re.compile(r'^import (?:[^"]* from )?"(.+)";$', re.MULTILINE)


@register.simple_tag(takes_context=True)
def module(context: Context, path: str) -> str:
    """A script, with all that it imports. A browser would find those by itself only at a round trip a level."""
    whole_page: dict[Any, Any] = context.render_context.dicts[0]
    named = whole_page.setdefault(__name__, set())
    imported = sorted(_imports_of(path) - named)
    named.update([path, *imported])
    preloads = format_html_join("", '<link rel="modulepreload" href="{}">', ([static(one)] for one in imported))
    return format_html('<script type="module" src="{}"></script>{}', static(path), preloads)


@cache
def _imports_of(path: str) -> set[str]:
    found, waiting = set[str](), [path]
    for one in waiting:
        source = Path(str(find(str(Path(one))))).read_text(encoding="utf-8")
        new = {normpath(join(dirname(one), name)) for name in _IMPORT.findall(source)} - found
        found |= new
        waiting += new
    return found
