"""A picture of a map: where its hexes lie, what may be shown of it, and what terrain it suggests."""
