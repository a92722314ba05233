"""The built-in games, with a file for each family. ``../_card.py`` says how to declare one.

A file's docstring is also that family's heading and introduction in the manual's list of games.
"""
