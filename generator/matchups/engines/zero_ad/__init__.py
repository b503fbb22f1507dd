"""Plays fights in Pyrogenesis, the engine of 0 A.D."""
