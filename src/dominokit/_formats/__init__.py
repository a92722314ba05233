"""Reading and writing records and views."""
