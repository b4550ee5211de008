"""Regenerates the manual's pictures from the demo: python -m tests.screenshots"""

from pathlib import Path

from tests.browser import delve, open_demo, seeded_demo

FOLDER = Path(__file__).parents[1] / "docs" / "images"
TALL_PHONE = {"width": 390, "height": 1500}


def main():
    FOLDER.mkdir(exist_ok=True)
    with open_demo(TALL_PHONE, seeded_demo(8), scale=1.5) as demo:

        def keep(name):
            demo.page.mouse.move(0, 0)
            # The page scrolls to a new message a moment after drawing it.
            demo.page.wait_for_timeout(500)
            demo.latest.screenshot(path=FOLDER / f"{name}.png")

        demo.command("sheet")
        keep("sheet")
        demo.command("roll", cliche="Viking", target="master", note="Leaps the chasm", lucky=1)
        keep("roll")
        demo.tap("Take Two")
        demo.tap("Gambler")
        demo.view_as("GM")
        demo.command("session status")
        keep("status")
        demo.command("odds", cliche="4")
        keep("odds")
        demo.command("conflict start", foes="Ogre (3), Rat Horde (4)")
        demo.view_as("Basil")
        demo.command("conflict attack", opponent="Ogre", cliche="Butler")
        demo.view_as("GM")
        demo.command("conflict attack", opponent="Ulla", cliche="Rat Horde")
        keep("conflict")
        demo.command("dungeon start", hero="Frogwart")
        delve(demo, 22)
        keep("dungeon")


if __name__ == "__main__":
    main()
