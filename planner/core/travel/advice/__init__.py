"""What else a party could do: other routes in `alternatives`, and what would save days in `savings`."""
