"""What the dice add to a day's steps: weather, the way, encounters, food and exhaustion."""
