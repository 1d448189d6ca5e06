from functools import cache
from pathlib import Path

from django.conf import settings
from django.template import Library
from django.templatetags.static import static
from django.utils.html import format_html_join

register = Library()


@register.simple_tag
@cache
def preload_modules(folder: str) -> str:
    """A browser finds a module only once it has the one that imports it, which costs a round trip a level."""
    root = Path(str(settings.STATICFILES_DIRS[0]), folder)
    names = sorted(path.relative_to(root).as_posix() for path in root.rglob("*.js"))
    return format_html_join("", '<link rel="modulepreload" href="{}">', ([static(f"{folder}/{n}")] for n in names))
