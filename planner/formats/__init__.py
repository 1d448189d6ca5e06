"""Files to core values and back, one module a format. No Django."""
