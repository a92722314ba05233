"""The engine and the values that it works with. Nothing here knows any game."""
