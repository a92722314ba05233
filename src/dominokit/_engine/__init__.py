"""Positions and states, and the course of a move in any game."""
