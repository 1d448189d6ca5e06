"""The travel engine: plain values and functions, with no Django and no I/O."""
