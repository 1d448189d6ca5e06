from django.urls import path

from planner.views.rules import rule_files, rule_rows, rules_editor, tables

_RULES = "campaigns/<id:campaign_id>/rules/"
urlpatterns = [
    path(f"{_RULES}edit/", rules_editor.page, name="edit-rules"),
    path(f"{_RULES}effect", rules_editor.effect, name="rules-effect"),
    path(f"{_RULES}save", rules_editor.save, name="save-rule"),
    path(f"{_RULES}undo", rule_rows.undo, name="undo-rules"),
    path(f"{_RULES}add/", rule_rows.add, name="add-rule-row"),
    path(f"{_RULES}rename/", rule_rows.rename, name="rename-rule-row"),
    path(f"{_RULES}remove/", rule_rows.remove, name="remove-rule-row"),
    path(f"{_RULES}adopt", rule_rows.adopt, name="adopt-terrain"),
    path(f"{_RULES}curve", rule_rows.change_curve, name="change-curve"),
    path(f"{_RULES}paste/", rule_files.paste, name="paste-rules"),
    path(f"{_RULES}import/", rule_files.upload, name="import-rules"),
    path(f"{_RULES}export", rule_files.export, name="export-rules"),
    path(f"{_RULES}tables/", tables.page, name="tables"),
    path(f"{_RULES}tables/edit/", tables.edit, name="edit-table"),
    path(f"{_RULES}tables/preview", tables.preview, name="preview-table"),
    path(f"{_RULES}tables/delete", tables.delete, name="delete-table"),
    path(f"{_RULES}tables/usual", tables.add_usual, name="add-usual-tables"),
]
