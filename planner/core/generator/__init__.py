"""Making up a map from a seed. `world.generate` is the way in; the other modules are its stages."""
