"""Whole fights. `flow.play` takes a fight and a move, and gives the next fight and what happened."""
