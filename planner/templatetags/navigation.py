from typing import Any

from django.template import Library, RequestContext

from planner.views.navigation import tabs_of

register = Library()


@register.simple_tag(takes_context=True)
def navigation(context: RequestContext) -> dict[str, Any]:
    """A page that has no link of its own names, as `tab`, the one that it stands under."""
    viewer, match = context["viewer"], context.request.resolver_match
    tabs = tabs_of(viewer)
    homes = {page.name: (tab, page) for tab in tabs for page in tab.pages}
    own = match.url_name if match and match.url_name != "campaign" else None
    tab, page = homes.get(own or "") or homes.get(context.get("tab", "campaign"), (None, None))
    party = viewer.party_for_tabs
    # Another party is shown on the same page, if this is one of a party's.
    switch_to = page.name if page and party and page.of == party.id else "party"
    return {"tabs": tabs, "tab": tab, "page": page, "party": party, "switch_to": switch_to}
