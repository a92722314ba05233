"""Stock rules for games of tricks, such as Texas 42."""
