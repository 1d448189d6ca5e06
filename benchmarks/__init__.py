"""`make bench`. Each table is followed by its targets, and whether this run met them."""
