"""The earliest arrival. `route` goes leg by leg, `search` does one leg over `arrivals`, `window` gives it a bound."""
