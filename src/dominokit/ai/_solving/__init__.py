"""The solver, which finds best play when every tile is known."""
