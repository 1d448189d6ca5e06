"""Stored rows as the engine's values. What is for a player is cut down here, once, to what their party knows."""
