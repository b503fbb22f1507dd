"""Reads Total Annihilation and its mods."""
