"""What a seat sees, and what a person types."""
