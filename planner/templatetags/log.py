from hashlib import blake2b

from django.template import Library
from django.utils.safestring import SafeString, mark_safe

from planner.formats.prose import to_html, to_words

register = Library()


@register.filter
def prose(text: str) -> SafeString:
    return mark_safe(to_html(text))


@register.filter
def unmarked(text: str) -> str:
    return to_words(text)


@register.filter
def anchor(value: object) -> str:
    """A lasting name for an element, which gives away no id to a reader of the read-only link."""
    return blake2b(str(value).encode(), digest_size=6).hexdigest()
