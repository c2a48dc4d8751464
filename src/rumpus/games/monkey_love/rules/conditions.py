# rumpus: compiled
"""A red card's "if": how it is written, when it holds, and how it reads on the card."""

import re
from typing import Final, final

from rumpus.engine.copying import Copyable
from rumpus.engine.events import Json

THINGS: Final = ("banana", "monkey", "card")
SUBJECTS: Final = ("you have", "target has")

# Each way to compare, with what it means. `{}` is a number.
AT_LEAST: Final = "{} things"
FEWER: Final = "fewer than {} things"
NO: Final = "no things"
MORE_THAN_YOU: Final = "more things than you"
FEWER_THAN_YOU: Final = "fewer things than you"
TESTS: Final = {
    AT_LEAST: "That many or more.",
    FEWER: "Not as many as that.",
    NO: "None at all.",
    MORE_THAN_YOU: "More than the card's player has.",
    FEWER_THAN_YOU: "Fewer than the card's player has.",
}
# What people also write: the test that it comes to, and what to add to its number.
SPELLINGS: Final = {
    "at least {} things": (AT_LEAST, 0),
    "{} things or more": (AT_LEAST, 0),
    "{} or more things": (AT_LEAST, 0),
    "{}+ things": (AT_LEAST, 0),
    "more than {} things": (AT_LEAST, 1),
    "at most {} things": (FEWER, 1),
    "{} things or fewer": (FEWER, 1),
    "{} or fewer things": (FEWER, 1),
}


@final
class Condition(Copyable):
    def __init__(self, of_target: bool, test: str, amount: int, thing: str) -> None:
        self.of_target = of_target
        self.test = test
        self.amount = amount
        self.thing = thing

    def holds(self, yours: int, targets: int) -> bool:
        """Given how many of the thing the card's player and its target have."""
        held = targets if self.of_target else yours
        if self.test == AT_LEAST:
            return held >= self.amount
        if self.test == FEWER:
            return held < self.amount
        if self.test == NO:
            return held == 0
        return held > yours if self.test == MORE_THAN_YOU else held < yours

    def compares_players(self) -> bool:
        return self.test in (MORE_THAN_YOU, FEWER_THAN_YOU)

    def wanted(self, player: str = "you") -> str:
        """What one must have, such as "3 monkeys or more"."""
        words = self._quantity().replace("than you", f"than {player}")
        return f"{words} or more" if self.test == AT_LEAST else words

    def _quantity(self) -> str:
        things = self.thing if self.amount == 1 else f"{self.thing}s"
        return self.test.replace("{}", str(self.amount)).replace("things", things)

    def __str__(self) -> str:
        return f"{SUBJECTS[self.of_target]} {self._quantity()}"


def read_if(text: str) -> Condition:
    """Whatever its case, spacing and plurals. Raises `ValueError` with the forms that it takes."""
    plain = " ".join(text.casefold().split()).rstrip(".").replace("less", "fewer")
    found = re.fullmatch(r"(?:if )?(you have|(?:the )?target has|they have) (.{1,40})", plain)
    thing = re.search(rf"\b({'|'.join(THINGS)})s?\b", plain)
    if found and thing and "{" not in plain:
        of_target = found[1] != "you have"
        number = re.search(r"\b[0-9]{1,2}\b", found[2])
        form = re.sub(r"\b[0-9]{1,2}\b", "{}", found[2].replace(thing[0], "things"))
        test, more = SPELLINGS.get(form, (form, 0))
        amount = (int(number[0]) if number else 0) + more
        if form == AT_LEAST and amount == 0:
            test = NO
        if test in TESTS and (of_target or "you" not in test):
            if "{}" in test and not 1 <= amount <= 99:
                raise ValueError(f"{text!r:.60} tests nothing. Its number is from 1 to 99.")
            return Condition(of_target, test, amount, thing[1])
    raise ValueError(
        f"{text!r:.60} is not a condition. Write one such as 'you have 3 monkeys', 'you have no "
        "cards', 'target has fewer than 5 bananas' or 'target has more monkeys than you'."
    )


def if_phrases() -> list[Json]:
    """Every form, for the editor and the Help tab."""
    return [
        {
            "form": f"{subject} {test.replace('things', thing + 's')}",
            "amounts": ["N"] if "{}" in test else [],
            "help": meaning,
        }
        for subject in SUBJECTS
        for thing in THINGS
        for test, meaning in TESTS.items()
        if subject != "you have" or "you" not in test
    ]
