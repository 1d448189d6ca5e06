from django.urls import include, path

from planner.views.campaigns import webhooks

_of_a_campaign = [
    path("", webhooks.page, name="webhooks"),
    path("<id:webhook_id>/status", webhooks.status, name="webhook-status"),
    path("<id:webhook_id>/news", webhooks.choose_news, name="choose-news"),
    path("<id:webhook_id>/test", webhooks.send_test, name="test-webhook"),
    path("<id:webhook_id>/release", webhooks.release, name="release-webhook"),
    path("<id:webhook_id>/remove", webhooks.remove, name="remove-webhook"),
]
urlpatterns = [path("campaigns/<id:campaign_id>/webhooks/", include(_of_a_campaign))]
