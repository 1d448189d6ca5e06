from django.template import Library, RequestContext

from planner.views.navigation import Navigation

register = Library()


@register.simple_tag(takes_context=True)
def navigation(context: RequestContext) -> Navigation:
    match = context.request.resolver_match
    return Navigation(context["viewer"], (match and match.url_name) or "")
