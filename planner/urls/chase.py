from django.contrib.auth.decorators import login_not_required as public
from django.urls import path

from planner.views.chase import chase_page

urlpatterns = [
    path("chase/", public(chase_page.page), name="chase"),
    path("parties/<id:party_id>/chase/", chase_page.party_page, name="party-chase"),
    path("parties/<id:party_id>/chase/post", chase_page.post, name="post-chase"),
]
