"""The tables and values of the gaits mechanic."""

from planner.core.rules.layout import CROSSING, RulesLayout, RuleTable, Single, add_column_choice
from planner.core.rules.mechanics.gait import CATEGORY_NAMES


def lay_out_values(layout: RulesLayout) -> None:
    day = {"day_seconds": Single("Seconds on the move in a day", "28800 is 8 hours.")}
    layout.groups["days"] = day | layout.groups["days"]
    layout.groups["crossings"]["crossing_seconds"] = Single("Seconds for a crossing", CROSSING)
    layout.groups["checks"] = {
        "check_seconds.0": Single("Seconds between stamina checks at the top gait"),
        "check_seconds.1": Single("Seconds between stamina checks one gait below"),
        "check_seconds.2": Single("Seconds between stamina checks two gaits below", "Lower still, there are none."),
        "rest_seconds": Single("Seconds of rest after a failed check"),
        "slip_check_seconds": Single("Seconds between agility checks", "On slippery ground, off a way."),
    }


def lay_out_tables(layout: RulesLayout, unit: str) -> None:
    tables, speeds = layout.tables, {f"speeds.{number}": name for number, name in enumerate(CATEGORY_NAMES.values())}
    tables["costs"] = RuleTable(
        "costs", "Percent of speed that the ground leaves", "0 or empty is impassable.", "Terrain"
    )
    tables["terrains"].lead += " Slippery ground calls for agility checks."
    tables["terrains"].columns["slippery"] = "Slippery"
    tables["races"].title, tables["races"].row_heading = "People", "Kind"
    tables["mounts"].lead = "The four speeds are metres a combat turn, in each category of load."
    layout.add_to_kinds({"strength": "Strength", "seats": "Seats"} | speeds, "mounts")
    add_column_choice(layout, "Goes as", "ground percentages")
    lead = "Along a way, the ground leaves at least this percent of speed."
    tables["ways"] = RuleTable("ways", "Ways and crossings", lead, "Way", {"foot": "Foot, %", "wheeled": "Wheeled, %"})
    tables["categories"] = RuleTable(
        "categories",
        "Categories of load",
        "A load sets the top gait. The last category’s limit is the most that anyone can carry.",
        "Category and top gait",
        {
            "times_strength": f"Up to, {unit} × strength",
            "metres": "Metres a combat turn",
            "per_adjustment": "Plus metres × agility adjustment",
        },
        row_names={gait: f"{name}: {gait}" for gait, name in CATEGORY_NAMES.items()},
    )
    layout.fields |= {key: f"{name.capitalize()} speed" for key, name in speeds.items()}
    layout.fields |= {
        "times_strength": "Load limit",
        "per_adjustment": "Metres for agility",
        "load": f"Weight in {unit}",
    }
    layout.fields |= {"foot": "Least percent on foot", "wheeled": "Least percent on wheels"}
    layout.fields |= {"column": "Ground column", "slippery": "Slippery mark"}
    layout.load_fields |= {"times_strength", "strength"}
    layout.widgets["slippery"] = "tick"
    layout.cost, layout.cost_unit = "Percent of speed in {terrain}, {column}", "%"
    layout.cost_example = "Terrain\tFoot\tWheeled\nForest\t70\t30\nSwamp\t30\t0"
    layout.column_aliases = {"on foot": "foot", "foot percent": "foot"}
    layout.column_aliases |= dict.fromkeys(("wheels", "on wheels", "wheeled percent"), "wheeled")
