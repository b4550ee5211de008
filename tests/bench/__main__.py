"""The measurements in docs/performance.md: python -m tests.bench NAME..."""

import asyncio
import inspect
import sys

from tests.bench import game, process

BENCHMARKS = {
    "speed": process.speed,
    "scale": process.scale,
    "memory": process.memory,
    "kills": process.kills,
    "dungeon": game.dungeon,
    "map": game.maps,
    "odds": game.odds,
    "parser": game.parser,
}

if __name__ == "__main__":
    if not sys.argv[1:] or set(sys.argv[1:]) - set(BENCHMARKS):
        sys.exit(f"Name any of: {', '.join(BENCHMARKS)}")
    for benchmark in map(BENCHMARKS.get, sys.argv[1:]):
        asyncio.run(benchmark()) if inspect.iscoroutinefunction(benchmark) else benchmark()
