"""What moved between two versions of a game."""
