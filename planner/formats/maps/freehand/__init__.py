"""Lines drawn freehand in another tool, made into ways, rivers and streams."""
