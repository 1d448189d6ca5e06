from planner.models.campaigns import Campaign, Invitation, Membership, Role
from planner.models.day import RollChoice, RollTable
from planner.models.displays import DisplayLink, Pointer
from planner.models.edits import MapEdit
from planner.models.forwarding import Forwarding
from planner.models.imports import PendingFile, PendingImport
from planner.models.knowledge import KnowledgeChange, KnownGround
from planner.models.log import Entry, LogVisit, Note
from planner.models.log_links import LogLink, LogLinkAlias, LostLogLink
from planner.models.maps import CampaignMap, MapChunk, MapLabel, MapPlace, MapRegion, MapSecret
from planner.models.orders import Draft, Orders
from planner.models.parties import FormerPlayer, Party, SavedPlan
from planner.models.pictures import Picture, PictureTile
from planner.models.rule_edits import FormerKind, FormerTerrains, RuleEdit
from planner.models.sharing import Share
from planner.models.sheets import Item, Sheet, SheetChange
from planner.models.tokens import ApiToken, Receipt
from planner.models.users import User
from planner.models.visitor_maps import VisitorMap
from planner.models.visits import Visit
from planner.models.webhooks import NewsKind, OutboxMessage, Webhook

__all__ = [
    "ApiToken",
    "Campaign",
    "CampaignMap",
    "DisplayLink",
    "Draft",
    "Entry",
    "FormerKind",
    "FormerPlayer",
    "FormerTerrains",
    "Forwarding",
    "Invitation",
    "Item",
    "KnowledgeChange",
    "KnownGround",
    "LogLink",
    "LogLinkAlias",
    "LogVisit",
    "LostLogLink",
    "MapChunk",
    "MapEdit",
    "MapLabel",
    "MapPlace",
    "MapRegion",
    "MapSecret",
    "Membership",
    "NewsKind",
    "Note",
    "Orders",
    "OutboxMessage",
    "Party",
    "PendingFile",
    "PendingImport",
    "Picture",
    "PictureTile",
    "Pointer",
    "Receipt",
    "Role",
    "RollChoice",
    "RollTable",
    "RuleEdit",
    "SavedPlan",
    "Share",
    "Sheet",
    "SheetChange",
    "User",
    "Visit",
    "VisitorMap",
    "Webhook",
]
