"""What a round's history says about the hidden tiles."""
