from django.template import Library
from django.utils.safestring import SafeString, mark_safe

from planner.core.text import wording
from planner.formats.prose import to_linked_html
from planner.models.base import new_id
from planner.queries.hexes.cards import Card

register = Library()
register.filter("fingerprint", wording.fingerprint)
register.simple_tag(new_id, name="new_id")


@register.filter
def prose_on(text: str, card: Card) -> SafeString:
    return mark_safe(to_linked_html(text, card.link_to))
