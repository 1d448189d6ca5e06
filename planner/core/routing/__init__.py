"""The earliest arrival. `route` goes leg by leg, `search` does one leg with networkx, `window` gives it a bound."""
