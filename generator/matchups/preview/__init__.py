"""The live preview. It makes each page when it is asked for, so a save shows at once however large the game."""
