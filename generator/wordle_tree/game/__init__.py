"""The rules of the game, and the puzzle that is to be solved."""
