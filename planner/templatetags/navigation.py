from django.template import Library, RequestContext
from django.urls import reverse
from django.utils.html import format_html

from planner.core.rules.mechanics.chases import Chases
from planner.models import Campaign
from planner.queries.rules.campaign_rules import rules_of

register = Library()


@register.filter
def has_chases(campaign: Campaign) -> bool:
    return isinstance(rules_of(campaign), Chases)


@register.simple_tag(takes_context=True)
def tab(context: RequestContext, text: str, url_name: str, *args: str) -> str:
    """A link that is marked while one is on its page, or on a page whose context names it as `tab`."""
    match = context.request.resolver_match
    is_current = context.get("tab", match and match.url_name) == url_name
    markup = '<a href="{}" aria-current="page">{}</a>' if is_current else '<a href="{}">{}</a>'
    return format_html(markup, reverse(url_name, args=args), text)
