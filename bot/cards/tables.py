"""A table's rules and GMs, and its clock."""

from bot.actions.clock import Passed
from bot.actions.tables import TableView
from bot.cards.card import PRIMARY, Button, Card, Panel, route
from bot.cards.text import lines, plain, within
from rules import clock
from rules.ruleset import PRESETS, Ruleset
from rules.scoring import SCORINGS

CLAIM = Button("I'll be the GM", route("table.claim"), PRIMARY)


def table(view: TableView) -> Card:
    shown, rules = view.table, view.table.rules
    gms = [f"<@{user}>" for user in shown.gm_users] + [f"<@&{role}>" for role in shown.gm_roles]
    text = lines(
        f"Preset: **{rules.preset}**",
        f"Target rolls: {SCORINGS[rules.targets].title}",
        f"Opposed rolls: {SCORINGS[rules.opposed].title}",
        f"{plain(shown.session.title)} · {clock.label(shown.clock)}",
    )
    panel = Panel("This channel's table" if shown.channel else "The table", text, fields=_switches(rules))
    # In an embed, a phone may show a mention as a bare number.
    content = lines(view.headline, f"GMs: {', '.join(gms) or 'none yet'}")
    return Card(private=not view.headline, content=content, panels=[panel], rows=[] if gms else [[CLAIM]])


def time(now: int) -> Card:
    wait, event = clock.next_sunrise_or_sunset(now)
    content = f"It is **{clock.label(now)}**. {event.capitalize()} is in {clock.duration(wait)}."
    return Card(private=False, content=content)


def passed(result: Passed) -> Card:
    moment = {clock.SUNRISE: "Sunrise: ", clock.SUNSET: "Sunset: "}.get(result.now % clock.DAY, "It is ")
    news = within([f"- {plain(line)}" for line in result.news], 3800)
    return Card(
        private=False,
        panels=[
            Panel(moment + clock.label(result.now), lines(f"{clock.duration(result.minutes)} later.", news))
        ],
    )


def _switches(rules: Ruleset) -> list[tuple[str, str]]:
    on: list[str] = []
    off: list[str] = []
    settings = []
    preset = PRESETS[rules.preset]
    for name, value in rules.model_dump(
        exclude={"preset", "opposed", "targets", "sanity", "sentences"}
    ).items():
        label = name.replace("_", "-")
        if isinstance(value, bool) or value == "off":
            (on if value is True else off).append(label)
        elif name in ("pumps", "hooks", "ties", "starting_dice", "starting_cap") or value != getattr(
            preset, name
        ):
            settings.append(f"{label}: {value}")
    return [("On", ", ".join(on)), ("Off", ", ".join(off)), ("Settings", ", ".join(settings))]
