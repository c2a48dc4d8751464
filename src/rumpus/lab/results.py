"""What the lab can be asked for. Each kind has its `simulations`, `remarks` and JSON."""

from rumpus.lab.comparison import Comparison
from rumpus.lab.league import League
from rumpus.lab.study import Study
from rumpus.lab.tuning import Tuning

Result = Study | Comparison | League | Tuning
