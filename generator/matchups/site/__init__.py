"""Turns a game into the content of every page and export. Only `output` writes to the disk."""
