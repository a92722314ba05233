"""What one seat can see."""
