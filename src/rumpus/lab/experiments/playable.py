"""The set-ups that a result stands for, to take to a table or to print."""

from rumpus.engine.extras import Setup
from rumpus.lab.designs.variants import name_point
from rumpus.lab.experiments.comparison import Comparison
from rumpus.lab.experiments.pricing import Pricing
from rumpus.lab.experiments.results import Result
from rumpus.lab.experiments.study import Study
from rumpus.lab.experiments.tuning import Tuning


def playable(result: Result) -> dict[str, Setup]:
    """By name, in the report's order, each exactly as it was played.

    A sweep has one for every point and no favourite, so whoever offers them lets the designer pick.
    """
    match result:
        case Study():
            return {"As studied": result.main.job.setup}
        case Comparison():
            pairs = zip(result.names, result.variants, strict=True)
            return {name: variant.job.setup for name, variant in pairs}
        case Tuning():
            return {name_point(result.changes): result.design.setup}
        case Pricing() if result.repriced:
            quote = result.quote
            return {f"{quote.item.name} at {quote.amount(quote.fair)}": result.repriced.setup}
    return {}
