# rumpus: compiled
"""Sentences that say "you" to the seat that they are about, and name it to everyone else."""

import re
from typing import Final, final

from rumpus.engine.events import FIRST_NAME_MARK, who

FIRST_CHOICE_MARK: Final = FIRST_NAME_MARK + 0x1000
BETWEEN: Final = "\U000f2000"
CHOICE: Final = re.compile(f"([\U000f1000-\U000f1fff])(.*?){BETWEEN}(.*?){BETWEEN}", re.DOTALL)
NAME: Final = re.compile("([\U000f0000-\U000f0fff])")
MOST_SENTENCES: Final = 8192
SENTENCE_OPENS: Final = re.compile(r"(^|[.!?]\s+)$")
IRREGULAR: Final = {"is": "are", "was": "were", "has": "have", "does": "do", "goes": "go"}


def either(seat: int, to_them: str, to_others: str) -> str:
    """Words that read one way to a seat, and another to everyone else. They may hold `who`."""
    return f"{chr(FIRST_CHOICE_MARK + seat)}{to_them}{BETWEEN}{to_others}{BETWEEN}"


def you(seat: int, verb: str = "") -> str:
    """`you(1, "draws")` reads "You draw" to seat 1, and "Ben draws" to the others."""
    if not verb:
        return either(seat, "you", who(seat))
    return either(seat, f"you {_second_person(verb)}", f"{who(seat)} {verb}")


def your(seat: int) -> str:
    return either(seat, "your", f"{who(seat)}'s")


def _second_person(verb: str) -> str:
    if verb in IRREGULAR:
        return IRREGULAR[verb]
    if verb.endswith(("sses", "shes", "ches", "xes")):
        return verb[:-2]
    if verb.endswith("ies") and len(verb) > len("dies"):
        return verb[:-3] + "y"
    return verb.removesuffix("s")


def address(text: str, names: list[str], reader: int | None = None) -> str:
    """The text as one seat reads it, or with no `reader` as a spectator does."""
    if text.isascii():
        return text
    sentence = _sentences.get(text)
    if sentence is None:
        if len(_sentences) >= MOST_SENTENCES:
            _sentences.clear()
        sentence = _sentences[text] = _Sentence(text)
    return sentence.read(names, reader)


@final
class _Sentence:
    """A text taken apart once, since a game says the same things often."""

    def __init__(self, text: str) -> None:
        self.to_others = NAME.split(_choose(text, None))
        readers = {ord(choice[1]) - FIRST_CHOICE_MARK for choice in CHOICE.finditer(text)}
        self.to_seat = {seat: NAME.split(_choose(text, seat)) for seat in readers}

    def read(self, names: list[str], reader: int | None) -> str:
        parts = self.to_others if reader is None else self.to_seat.get(reader, self.to_others)
        said: str = parts[0]
        for at in range(1, len(parts), 2):
            mark: str = parts[at]
            seat = ord(mark) - FIRST_NAME_MARK
            said = f"{said}{names[seat] if seat < len(names) else mark}{parts[at + 1]}"
        return said


_sentences: Final[dict[str, _Sentence]] = {}


def _choose(text: str, reader: int | None) -> str:
    said, end = "", 0
    for choice in CHOICE.finditer(text):
        said += text[end : choice.start()]
        end = choice.end()
        if reader is None or ord(choice[1]) != FIRST_CHOICE_MARK + reader:
            said += choice[3]
        elif SENTENCE_OPENS.search(said):
            said += choice[2][:1].upper() + choice[2][1:]
        else:
            said += choice[2]
    return said + text[end:]
