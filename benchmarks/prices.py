"""Whether an item made too cheap, and then given the price that `price` names, is in line."""

import argparse
import os
from typing import Any, NamedTuple

import rumpus
from rumpus.engine.events import Json
from rumpus.lab.designs.reading import make_design
from rumpus.lab.figures import words


class Bargain(NamedTuple):
    game: str
    item: str
    cells: dict[str, Any]


BARGAINS = {
    "weapon": Bargain("monkey-guns", "Rocket launcher", {"weapons.Rocket launcher.cost": 3}),
    "primate": Bargain("monkey-guns", "Gorilla", {"primates.Gorilla.cost": 10}),
    "vehicle": Bargain("monkey-guns", "Tank", {"vehicles.Tank.cost": 20}),
    "monkey": Bargain(
        "monkey-love",
        "Bubbles",
        {"monkeys.Bubbles.ability": "forage", "monkeys.Bubbles.amount": 99},
    ),
}


def is_accused(bargain: Bargain, cells: Json, seed: int, given: Json) -> bool:
    """By an ordinary comparison with the game as it comes."""
    found = rumpus.compare(bargain.game, {"ours": {}, "changed": cells}, seed=seed, **given)
    [effect] = [each for each in found["effects"] if each["item"] == bargain.item]
    low, high = map(words.points, effect["interval"])
    print(
        f"  {found['findings'][0]['headline']} {words.points(effect['effect'])} ({low} to {high})"
    )
    return found["findings"][0]["level"] in ("problem", "watch")


def mends(bargain: Bargain, seed: int, given: Json) -> bool:
    was_accused = is_accused(bargain, bargain.cells, seed, given)
    content = make_design(bargain.game).changed(bargain.cells).setup.content
    used = sum(os.times()[:4])
    quote = rumpus.price(bargain.game, bargain.item, seed=seed, content=content, **given)
    games = sum(edge["games"] for edge in quote["edges"])
    print(f"  {quote['findings'][0]['headline']} {quote['findings'][0]['detail']}")
    print(f"  That took {games:,} games with it, and {sum(os.times()[:4]) - used:.0f} s of CPU.")
    repriced = {**bargain.cells, quote["cell"]: quote["price"]}
    if make_design(bargain.game).changed(repriced).setup == make_design(bargain.game).setup:
        repriced[f"{quote['cell'].rpartition('.')[0]}.note"] = "A row is tried only if it changed."
    return not is_accused(bargain, repriced, seed + 1, given) and was_accused


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--only", nargs="+", choices=BARGAINS, default=list(BARGAINS))
    parser.add_argument("--preset", default="battle", help="the wargame's")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--workers", type=int)
    parser.add_argument("--short", action="store_true", help="a few games, to see that it runs")
    flags = parser.parse_args()
    os.environ["RUMPUS_CACHE"] = "off"
    for kind in flags.only:
        bargain = BARGAINS[kind]
        given: Json = {"workers": flags.workers, "games": 50 if flags.short else None}
        if bargain.game == "monkey-guns":
            given["options"] = {"preset": flags.preset}
        print(f"{bargain.item}, with {bargain.cells}", flush=True)
        holds = "holds" if mends(bargain, flags.seed, given) else "DOES NOT HOLD"
        print(
            f"Target: a cheap {kind} is a finding, and none at its named price: {holds}\n",
            flush=True,
        )


if __name__ == "__main__":
    main()
