"""Whether a decision fits the screen, and positions in which to try every kind of decision."""

from pathlib import Path

import rumpus
from rumpus.bots.names import make_policy
from rumpus.contract import SeededDice, Step
from tests.browser.driving import SHOTS

SCREENS = [(667, 331), (1280, 720), (375, 553)]
MISFITS = (Path(__file__).parent / "misfits.js").read_text("utf-8")


def assert_fits(page, name):
    """Check the table at each size of screen, and leave it at the size that it had."""
    own, faults = page.viewport_size, []
    for width, height in SCREENS:
        page.set_viewport_size({"width": width, "height": height})
        found, place = page.evaluate(MISFITS)
        if page.places.setdefault((width, "/learn/" in page.url), place) != place:
            found.append("the prompt or its buttons have moved")
        faults += [f"{name} at {width}x{height}: {fault}" for fault in found]
        if SHOTS:
            page.screenshot(path=Path(SHOTS) / f"{name}-{width}x{height}.png")
    page.set_viewport_size(own)
    assert not faults, "\n".join(faults)


def asking_steps(package):
    """The name of each step in a game's rules that can stop for a seat."""
    found, waiting = set(), [Step]
    while waiting:
        step = waiting.pop()
        waiting += step.__subclasses__()
        is_rule = step.__module__.startswith(f"rumpus.games.{package}.")
        if is_rule and step.choose is not Step.choose and not step.__subclasses__():
            found.add(step.__name__)
    return found


def hardest_decisions(
    game, setups, kind_of=lambda match: type(match.state.position.steps[-1]).__name__
):
    """For each kind of decision in these seeded games: a record up to it, and who decides.

    Each set-up is the arguments of `new_match`. The decision with the most moves is the one kept.
    """
    found = {}
    for setup in setups:
        match, dice = rumpus.new_match(game, **setup), SeededDice(setup["seed"])
        bot = make_policy("casual", match.game, match.setup, match.rules)
        while match.window:  # a table has passed an opening window before it takes up a record
            match.play(match.turn, "pass")
        while (seat := match.turn) is not None:
            kind, moves = kind_of(match), match.state.moves(seat)
            if len(moves) > found.get(kind, (0,))[0]:
                found[kind] = (len(moves), match.record(), seat)
            match.play(seat, bot.choose(match.state, seat, moves, dice).text)
    return {kind: (record, seat) for kind, (_, record, seat) in found.items()}
