"""Stock rules for where a tile may go: matching, arms, branches and trains."""
