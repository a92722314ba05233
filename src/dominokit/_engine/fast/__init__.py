"""The engine's shortcuts. A test compares each with the long way."""
