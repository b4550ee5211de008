"""Exact odds. Only `questions` is light: the rest imports icepool, and belongs in the worker process."""
