from django.contrib.auth.decorators import login_not_required as public
from django.urls import include, path

from planner.views.campaigns import campaign_files, feed, front_page, game_change, joining, lifecycle, members, webhooks
from planner.views.maps import campaign_maps

_of_a_campaign = [
    path("", front_page.page, name="campaign"),
    path("settings/", lifecycle.settings, name="campaign-settings"),
    path("game/", game_change.choose, name="change-game"),
    path("game/confirm/", game_change.confirm, name="confirm-game"),
    path("archive", lifecycle.archive, {"is_archived": True}, name="archive-campaign"),
    path("bring-back", lifecycle.archive, {"is_archived": False}, name="unarchive-campaign"),
    path("delete/", lifecycle.delete, name="delete-campaign"),
    path("maps/new/", campaign_maps.add, name="add-map"),
    path("members/", members.page, name="members"),
    path("members/<id:membership_id>/role", members.change_role, name="change-role"),
    path("members/<id:membership_id>/remove/", members.remove, name="remove-member"),
    path("invitations/<id:invitation_id>/revoke", members.revoke, name="revoke-invitation"),
    path("stand-ins/<int:user_id>/fill", members.fill_place, name="fill-place"),
    path("download", campaign_files.download, name="download-campaign"),
    path("leave/", members.leave, name="leave-campaign"),
]
_of_webhooks = [
    path("", webhooks.page, name="webhooks"),
    path("<id:webhook_id>/status", webhooks.status, name="webhook-status"),
    path("<id:webhook_id>/news", webhooks.choose_news, name="choose-news"),
    path("<id:webhook_id>/test", webhooks.send_test, name="test-webhook"),
    path("<id:webhook_id>/release", webhooks.release, name="release-webhook"),
    path("<id:webhook_id>/remove", webhooks.remove, name="remove-webhook"),
]
urlpatterns = [
    path("campaigns/", lifecycle.home, name="home"),
    path("campaigns/new/", lifecycle.new, name="new-campaign"),
    path("campaigns/bring-in/", campaign_files.upload, name="import-campaign"),
    path("campaigns/<id:campaign_id>/", include(_of_a_campaign)),
    path("campaign-maps/<id:map_id>/delete/", campaign_maps.delete, name="delete-map"),
    path("join/<slug:token>/", public(joining.join), name="join"),
    path("campaigns/<id:campaign_id>/webhooks/", include(_of_webhooks)),
    path("campaigns/<id:campaign_id>/feed", feed.feed, name="feed"),
    path("campaigns/<id:campaign_id>/parties/<id:party_id>/feed", feed.feed, name="party-feed"),
]
