import random
from collections import deque


class Dice:
    """Gives the scripted faces in order. With none left it uses its seed or, without one, fails the test."""

    def __init__(self, *faces, seed=None):
        self.script = deque(faces)
        self.random = None if seed is None else random.Random(seed)

    def then(self, *faces):
        self.script.extend(faces)

    def __call__(self, sides):
        if self.script:
            face = self.script.popleft()
            assert face <= sides
            return face
        assert self.random, "a die was rolled that the test did not script"
        return self.random.randint(1, sides)
