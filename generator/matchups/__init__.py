"""Who beats whom in a strategy game. `matchups.loader` reads a game and `matchups.combat` fights it out."""

__version__ = "0.4.0"
