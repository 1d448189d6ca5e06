from django.urls import path

from planner.views.day import rolls
from planner.views.turns import orders, resolving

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
]
