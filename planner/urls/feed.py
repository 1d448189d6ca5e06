from django.urls import path

from planner.views.campaigns import feed

urlpatterns = [
    path("campaigns/<id:campaign_id>/feed", feed.feed, name="feed"),
    path("campaigns/<id:campaign_id>/parties/<id:party_id>/feed", feed.feed, name="party-feed"),
]
