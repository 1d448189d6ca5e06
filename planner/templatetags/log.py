from hashlib import blake2b

from django.template import Context, Library
from django.utils.safestring import SafeString, mark_safe

from planner.formats.prose import to_html, to_linked_html, to_words

register = Library()


@register.filter
def prose(text: str) -> SafeString:
    return mark_safe(to_html(text))


@register.simple_tag(takes_context=True)
def linked(context: Context, text: str, *written_on: str | None) -> SafeString:
    """Prose whose [[links]] go by the page's `links`. With none, or if written on another map, they are words."""
    if "[[" not in text:
        return prose(text)
    links = context.get("links")
    if links and all(map_id == links.map_id for map_id in written_on if map_id):
        return mark_safe(to_linked_html(text, links.link_to))
    return mark_safe(to_linked_html(text, lambda _: None))


@register.filter
def unmarked(text: str) -> str:
    return to_words(text)


@register.filter
def anchor(value: object) -> str:
    """A lasting name for an element, which gives away no id to a reader of the read-only link."""
    return blake2b(str(value).encode(), digest_size=6).hexdigest()
