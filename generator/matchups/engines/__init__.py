"""Plays staged fights in a game's real engine. docs/measuring.md gives the method."""
