"""`rumpus games`."""

import sys
from typing import TYPE_CHECKING, Annotated, Any

import typer

from rumpus.cli.flags import AsJson, print_json

if TYPE_CHECKING:
    from rumpus.engine.game import Game


def games(
    game_id: Annotated[str | None, typer.Argument(metavar="[GAME]", help="A game's id.")] = None,
    rules: Annotated[bool, typer.Option("--rules", help="Print the game's rules.")] = False,
    as_json: AsJson = False,
) -> None:
    """List the games, or show one's options and bots."""
    from rumpus.engine.registry import get_game, installed_games

    if game_id is not None:
        facts = _facts(get_game(game_id))
        if rules:
            facts["rules"] = get_game(game_id).rules_text()
        (print_json if as_json else _show_rules if rules else _show_game)(facts)
        return
    found, failures = installed_games()
    for failure in failures:
        print(failure, file=sys.stderr)
    if as_json:
        print_json([_facts(game) for game in found])
    else:
        rows = [[g.id, g.title, _players(g.min_players, g.max_players), g.blurb] for g in found]
        _table(["Id", "Game", "Players", "About"], rows)


def _facts(game: "Game") -> dict[str, Any]:
    from rumpus.bots.names import bot_names
    from rumpus.engine.compiled import runs_compiled
    from rumpus.engine.options import describe_options

    return {
        "id": game.id,
        "title": game.title,
        "blurb": game.blurb,
        "credit": game.credit,
        "min_players": game.min_players,
        "max_players": game.max_players,
        "compiled": runs_compiled(game),
        "options": describe_options(game.options),
        "presets": {
            name: {"title": preset.title, "help": preset.help, "options": dict(preset.options)}
            for name, preset in game.presets.items()
        },
        "bots": bot_names(game),
        "odds": [question.name for question in game.questions()],
        "loadouts": list(game.ready_loadouts(game.resolve_options(), game.content())),
    }


def _players(fewest: int, most: int) -> str:
    return "-".join(map(str, sorted({fewest, most})))


def _show_game(facts: dict[str, Any]) -> None:
    players = _players(facts["min_players"], facts["max_players"])
    print(f"{facts['title']}, for {players} players\n{facts['blurb']}\n{facts['credit']}\n")
    if facts["options"]:
        _table(
            ["--set", "Default", "Values", "Origin", "Meaning"],
            [
                [spec["name"], _value(spec["default"]), _values(spec), spec["origin"], spec["help"]]
                for spec in facts["options"]
            ],
        )
    if facts["presets"]:
        rows = [[name, preset["help"]] for name, preset in facts["presets"].items()]
        print()
        _table(["--set preset=", "Meaning"], rows)
    print()
    for title, key in (("Bots", "bots"), ("Odds", "odds"), ("Ready loadouts", "loadouts")):
        if facts[key]:
            print(f"{title}: {', '.join(facts[key])}")
    print(f"Runs as: {'compiled code' if facts['compiled'] else 'pure Python'}")


def _show_rules(facts: dict[str, Any]) -> None:
    print(f"{facts['title']}\n{facts['credit']}")
    for section in facts["rules"]:
        print()
        _table(["", section["title"]], [[r["origin"] or "", r["text"]] for r in section["rules"]])


def _value(value: object) -> str:
    if isinstance(value, bool):
        return "on" if value else "off"
    return "" if value is None else str(value)


def _values(spec: dict[str, Any]) -> str:
    if spec["choices"]:
        return ", ".join(map(str, spec["choices"]))
    if "minimum" in spec and "maximum" in spec:
        return f"{spec['minimum']} to {spec['maximum']}"
    return "on, off" if spec["type"] == "boolean" else str(spec["type"])


def _table(columns: list[str], rows: list[list[str]]) -> None:
    from rich.console import Console
    from rich.table import Table

    table = Table(*columns, box=None, pad_edge=False)
    table.columns[0].no_wrap = True
    for row in rows:
        table.add_row(*row)
    Console(markup=False, highlight=False, emoji=False).print(table)
