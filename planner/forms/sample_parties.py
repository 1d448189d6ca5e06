"""Who travels in each game until a visitor says otherwise."""

from decimal import Decimal

from planner.core.party import Mover

SAMPLE_PARTIES = {
    "arcadia": (
        Mover("Wren", "human", Decimal("4.5"), 1),
        Mover("Sael", "elf", Decimal("4.6")),
        Mover("Bryn", "dwarf", Decimal(5), 2, rides="Nutmeg"),
        Mover("Nutmeg", "pony", Decimal("1.5")),
    ),
    "rogue-planet": (
        Mover("Okoro", "person", Decimal("25.5"), strength=11, stamina=12, agility=13, agility_adjustment=1),
        Mover("Vance", "person", Decimal(40), strength=9, stamina=9, agility=10),
        Mover("Ilse", "person", Decimal(12), rides="Scarab", strength=8, stamina=11, agility=12, body=Decimal(62)),
        Mover("Scarab", "bike", Decimal(60)),
    ),
}
