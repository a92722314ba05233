"""Stock rules for points, and for who wins a round or the match."""
