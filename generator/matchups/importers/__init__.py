"""Turns a game's own files into a data folder. Only this package knows any game."""
