from django.urls import path

from planner.views.turns import by_post, drafts

urlpatterns = [
    path("campaigns/<id:campaign_id>/by-post/", by_post.old_page, name="by-post"),
    path("campaigns/<id:campaign_id>/by-post/deadline", by_post.deadline, name="set-deadline"),
    path("campaigns/<id:campaign_id>/by-post/resolve", by_post.resolve_everyone, name="resolve-everyone"),
    path("campaigns/<id:campaign_id>/by-post/discard", by_post.discard, name="discard-drafts"),
    path("campaigns/<id:campaign_id>/by-post/publish", by_post.publish, name="publish-turn"),
    path("parties/<id:party_id>/draft/", drafts.page, name="draft"),
    path("parties/<id:party_id>/draft/preview", drafts.preview, name="preview-draft"),
    path("parties/<id:party_id>/draft/save", drafts.save, name="save-draft"),
    path("parties/<id:party_id>/draft/narrate", drafts.narrate, name="narrate-draft"),
]
