"""The JSON API. Like a view, each operation reads: access, form, service, answer."""
