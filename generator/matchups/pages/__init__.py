"""Turns a game into the content of every page and export. Nothing here writes to the disk."""
