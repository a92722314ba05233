"""Working out where each tile of a layout lies on the table."""
