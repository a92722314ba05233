"""Stock rules for the seats, the set and the deal."""
