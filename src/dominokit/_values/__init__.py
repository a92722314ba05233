"""Tiles, hands, the layout, moves, events, notes and errors: values that know no game."""
