"""A run's one message: its text, its moves and its map."""
