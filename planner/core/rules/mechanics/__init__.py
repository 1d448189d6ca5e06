"""The ways in which games work out travel. Each knows no game: a ruleset file names those that it uses."""
