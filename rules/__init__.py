"""The game itself: pure functions over frozen state, with every die supplied by the caller."""
