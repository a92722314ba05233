"""Rules, and the variant that runs their hooks."""
