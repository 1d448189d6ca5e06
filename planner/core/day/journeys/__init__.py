"""Days that are played out: for real, or as a trial for the odds."""
