from django.contrib.auth.decorators import login_not_required as public
from django.urls import path

from planner.views import chase

urlpatterns = [
    path("chase/", public(chase.page), name="chase"),
    path("parties/<id:party_id>/chase/", chase.party_page, name="party-chase"),
    path("parties/<id:party_id>/chase/post", chase.post, name="post-chase"),
]
