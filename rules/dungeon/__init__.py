"""The solo dungeon. `moves.legal_moves` says what can be done, and `moves.play` does it."""
