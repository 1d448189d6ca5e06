"""The units of load that are weights, and so can be turned into each other."""

from decimal import Decimal

POUNDS = {"lb": Decimal(1), "kg": Decimal("2.20462"), "stone": Decimal(14), "coins": Decimal("0.1")}


def converted(load: Decimal, unit: str, to: str) -> Decimal | None:
    """To two decimals; or None if either unit is no weight.

    >>> converted(Decimal(5), "lb", "coins"), converted(Decimal(5), "lb", "ENC")
    (Decimal('50.00'), None)
    """
    if unit == to:
        return round(load, 2)
    return round(load * POUNDS[unit] / POUNDS[to], 2) if {unit, to} <= POUNDS.keys() else None
