"""What the lab can be asked for. Each kind has its `simulations`, `remarks` and JSON."""

from rumpus.lab.experiments.built import Build
from rumpus.lab.experiments.comparison import Comparison
from rumpus.lab.experiments.league import League
from rumpus.lab.experiments.pricing import Pricing
from rumpus.lab.experiments.study import Study
from rumpus.lab.experiments.tuning import Tuning

Result = Study | Comparison | League | Tuning | Pricing | Build
