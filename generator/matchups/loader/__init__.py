"""Reads a data folder into a typed, frozen game, or lists everything that is wrong with it."""

from matchups.loader.load import load_game

__all__ = ["load_game"]
