from django.urls import include, path

from planner.views import errors

urlpatterns = [
    path("", include(f"planner.urls.{feature}"))
    for feature in (
        "public",
        "accounts",
        "campaigns",
        "webhooks",
        "feed",
        "planning",
        "parties",
        "fog",
        "hexes",
        "turns",
        "live_play",
        "chase",
        "by_post",
        "log",
        "exports",
        "editor",
        "map_tools",
        "sharing",
        "pictures",
        "generator",
        "imports",
        "rules_editor",
        "api",
    )
]

handler400 = errors.bad_request
handler403 = errors.forbidden
handler404 = errors.not_found
handler500 = errors.server_error
