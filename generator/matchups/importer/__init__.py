"""Turns Total Annihilation, or a mod of it, into a data folder. Only this package knows that game."""
