from django.urls import path

from planner.views.day import rolls
from planner.views.parties import manage_page
from planner.views.turns import by_post, corrections, display, drafts, live_play, lost, orders, resolving

urlpatterns = [
    path("parties/<id:party_id>/standing", orders.party_status, name="standing"),
    path("parties/<id:party_id>/orders/send", orders.send, name="send-orders"),
    path("parties/<id:party_id>/orders/send-again", orders.send_again, name="send-orders-again"),
    path("parties/<id:party_id>/orders/withdraw", orders.withdraw, name="withdraw-orders"),
    path("parties/<id:party_id>/orders/answer", orders.answer, name="answer-orders"),
    path("parties/<id:party_id>/resolve/", resolving.page, name="resolve-turn"),
    path("parties/<id:party_id>/resolve/preview", resolving.preview, name="preview-turn"),
    path("parties/<id:party_id>/resolve/confirm", resolving.confirm, name="confirm-turn"),
    path("parties/<id:party_id>/resolve/own", resolving.resolve_own, name="resolve-own-turn"),
    path("parties/<id:party_id>/rolls/change", rolls.change, name="change-roll"),
    path("parties/<id:party_id>/table/", live_play.page, name="table"),
    path("parties/<id:party_id>/table/panel", live_play.panel, name="table-panel"),
    path("parties/<id:party_id>/table/move", live_play.move, name="table-move"),
    path("parties/<id:party_id>/table/display", display.make, name="make-display-link"),
    path("parties/<id:party_id>/table/display/revoke", display.revoke, name="revoke-display-link"),
    path("display/<slug:token>/", display.page, name="display"),
    path("display/<slug:token>/feed", display.feed, name="display-feed"),
    path("display/<slug:token>/drawing", display.drawing, name="display-drawing"),
    path("display/<slug:token>/picture", display.picture, name="display-picture"),
    path("parties/<id:party_id>/tell-lost", lost.tell, name="tell-lost"),
    path("parties/<id:party_id>/corrections/", manage_page.former_address, name="corrections"),
    path("parties/<id:party_id>/corrections/rewind", corrections.rewind, name="rewind"),
    path("parties/<id:party_id>/corrections/date", corrections.date, name="correct-date"),
    path("parties/<id:party_id>/corrections/name-date", corrections.name_date, name="name-date"),
    path("parties/<id:party_id>/corrections/supply", corrections.supply, name="correct-supply"),
    path("parties/<id:party_id>/corrections/grant", corrections.grant, name="grant-days"),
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
