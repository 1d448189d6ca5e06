"""Tables to roll on: in a ruleset file, and as people paste them."""
