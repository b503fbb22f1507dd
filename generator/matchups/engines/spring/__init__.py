"""Plays staged fights in the Spring engine, through a mod that is laid over the user's game."""
