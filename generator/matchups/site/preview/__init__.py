"""The live preview. It makes each page on request, so a save shows at once however large the game."""
