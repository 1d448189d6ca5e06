from planner.models.visitor_maps import VisitorMap

__all__ = ["VisitorMap"]
