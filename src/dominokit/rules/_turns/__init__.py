"""Stock rules for whose turn it is and what it allows: openings, draws, extra turns and calls."""
