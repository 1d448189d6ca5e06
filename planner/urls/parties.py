from django.urls import path

from planner.views.parties import expeditions, items, manage_page, party_list, party_management, sheets
from planner.views.rules import rulebook
from planner.views.turns import corrections

_ITEM = "sheets/<id:sheet_id>/items/<id:item_id>"

urlpatterns = [
    path("campaigns/<id:campaign_id>/rules/", rulebook.page, name="rules"),
    path("campaigns/<id:campaign_id>/parties/", party_list.page, name="parties"),
    path("campaigns/<id:campaign_id>/parties/create", party_list.create, name="create-party"),
    path("campaigns/<id:campaign_id>/parties/make-home", party_list.make_home, name="make-home"),
    path("parties/<id:party_id>/set-out", expeditions.set_out, name="set-out"),
    path("parties/<id:party_id>/come-home", expeditions.come_home, name="come-home"),
    path("parties/<id:party_id>/undo-homecoming", expeditions.undo_homecoming, name="undo-homecoming"),
    path("parties/<id:party_id>/manage/", manage_page.page, name="manage-party"),
    path("parties/<id:party_id>/rename", party_management.rename, name="rename-party"),
    path("parties/<id:party_id>/put", corrections.put, name="put-party"),
    path("parties/<id:party_id>/split", party_management.split, name="split-party"),
    path("parties/<id:party_id>/move-sheets", party_management.move, name="move-sheets"),
    path("parties/<id:party_id>/merge", party_management.merge, name="merge-party"),
    path("parties/<id:party_id>/delete", party_management.delete, name="delete-party"),
    path("parties/<id:party_id>/sheets/", sheets.page, name="sheets"),
    path("parties/<id:party_id>/sheets/add", sheets.add, name="add-sheet"),
    path("sheets/<id:sheet_id>/change", sheets.change, name="change-sheet"),
    path("sheets/<id:sheet_id>/delete", sheets.delete, name="delete-sheet"),
    path("sheets/<id:sheet_id>/history/", sheets.history, name="sheet-history"),
    path("sheets/<id:sheet_id>/items/add", items.add, name="add-item"),
    path(f"{_ITEM}/change", items.change, name="change-item"),
    path(f"{_ITEM}/delete", items.delete, name="delete-item"),
    path(f"{_ITEM}/takers", items.takers, name="item-takers"),
    path(f"{_ITEM}/hand-over", items.hand_over, name="hand-over"),
]
