"""The phrases that a card's row is written in, such as `steal 2 bananas`."""

import re
from collections.abc import Mapping
from difflib import get_close_matches
from typing import NamedTuple, TypeVar

from rumpus.engine.events import Json
from rumpus.games.monkey_love.rules import cards
from rumpus.games.monkey_love.verbs import bananas, fates, hands, monkeys, passing, turns
from rumpus.games.monkey_love.verbs.verb import NOUNS, Effect, FateEffect, Verb

V = TypeVar("V", bound=Verb)
Forms = Mapping[str, type[Verb]]

MOST = 99
LONGEST = 300  # no suggestion is sought for a longer text
NUMBER = "N"
AMOUNTS = {"half": cards.HALF, "all": cards.ALL, "d6": cards.D6, None: 0}
THINGS = {noun: thing for thing, noun in NOUNS.items()}
CONDITIONS = ("first", "last", "nobody caught", "someone escaped")

# For suggestions: what people write that means the same as a word of ours, or as none.
COUNTING = ("one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten")
SAME = {word: str(number) for number, word in enumerate(COUNTING, 1)}
SAME |= {"a": "1", "1d6": "d6", "1/2": "half", "½": "half", "50%": "half", "get": "gain"}
SAME |= {"knockout": "knock out", "the": "", "their": "", "of": "", "to": ""}
JOINS = re.compile(r"[,;&]| \+ |\. |\b(?:and|then|or)\b")


def forms_of(family: type[V], *found: object) -> dict[str, type[V]]:
    """Each form of the family's verbs among these things. A verb that lacks a part is refused."""
    forms: dict[str, type[V]] = {}
    classes = [one for one in dict.fromkeys(found) if isinstance(one, type)]
    for verb in classes:
        if not issubclass(verb, family) or any(verb in one.__mro__[1:] for one in classes):
            continue
        for part in family.parts:
            if getattr(verb, part) is getattr(family, part):
                raise TypeError(f"The verb {verb.__name__} has no `{part}`.")
        for form in verb.forms:
            if forms.setdefault(form, verb) is not verb:
                raise TypeError(f"{verb.__name__} and {forms[form].__name__} are both {form!r}.")
    return forms


_DEFINED = [
    one
    for module in (bananas, monkeys, hands, passing, turns, fates)
    for one in vars(module).values()
    if isinstance(one, type)
]
RED_FORMS = forms_of(Effect, *_DEFINED)
FATE_FORMS = forms_of(FateEffect, *_DEFINED)


class Phrase(NamedTuple):
    verb: str
    amount: int | str | None = None
    thing: str = ""
    form: str = ""

    @property
    def quantity(self) -> str:
        things = self.thing if self.amount == 1 else f"{self.thing}s"
        return things if self.amount is None else f"{self.amount} {things}"

    def __str__(self) -> str:
        if self.form:
            return self.form.replace(f"{{}} {self.thing}s", self.quantity)
        return f"{self.verb} {self.quantity}".strip() if self.thing else self.verb


def phrases(forms: Forms) -> list[Json]:
    """What a form for editing offers to pick from."""
    return [
        {"form": form, "amounts": list(verb.amounts), "help": verb.forms[form]}
        for form, verb in forms.items()
    ]


def in_brief(forms: Forms) -> str:
    return "; ".join(form.format("/".join(verb.amounts)) for form, verb in forms.items())


def read_effect(text: str, forms: Mapping[str, type[V]]) -> V:
    phrase = read_phrase(text, forms)
    amount = phrase.amount if isinstance(phrase.amount, int) else AMOUNTS[phrase.amount]
    return forms[phrase.form](amount, THINGS.get(phrase.thing, cards.NONE), str(phrase))


def read_phrase(text: str, forms: Forms) -> Phrase:
    """Whatever its case, spacing and plurals. Raises `ValueError` with a suggestion."""
    plain = _plain(text)
    phrase = _shape(plain, forms)
    if phrase is None:
        raise ValueError(f"{text!r:.60} is not an effect. {_hint(plain, forms)}")
    if _has_its_amount(phrase, forms):
        return phrase
    takes = ", ".join(forms[phrase.form].amounts).replace(NUMBER, f"1 to {MOST}") or "none"
    meant = _mended(plain, forms)
    raise ValueError(
        f"{text!r:.60} has the wrong amount. Before '{phrase.thing}s' it takes: {takes}"
        + (f". Did you mean '{meant}'?" if meant else "")
    )


def _shape(plain: str, forms: Forms) -> Phrase | None:
    """The form that the words have, whatever stands where the amount goes."""
    found = re.fullmatch(r"(\w+) (?:\+?(\S+) )?(banana|monkey|card)s?((?: \w+)*)", plain)
    if not found:
        whole = {form.replace("hands", "hand"): form for form in forms if "{}" not in form}
        form = whole.get(plain.replace("hands", "hand"))
        return Phrase(form, form=form) if form else None
    verb, amount, thing, rest = found.groups()
    for form in (f"{verb} {{}} {thing}s{rest}", f"{verb} {thing}s{rest}"):
        if form in forms:
            return Phrase(verb, int(amount) if _is_number(amount or "") else amount, thing, form)
    return None


def _has_its_amount(phrase: Phrase, forms: Forms) -> bool:
    allowed = forms[phrase.form].amounts
    if phrase.amount is None:
        return not allowed
    return (NUMBER if isinstance(phrase.amount, int) else phrase.amount) in allowed


def _hint(plain: str, forms: Forms) -> str:
    """A suggestion keeps every amount and every effect, or else there is only the list."""
    parts = [part.strip() for part in JOINS.split(plain[:LONGEST]) if part.strip()]
    meant: list[Phrase] = []
    for part in parts:
        # In "lose 2 bananas and 1 monkey", the verb serves twice.
        again = f"{meant[-1].verb} {part}" if meant else part
        if phrase := _mended(part, forms) or _mended(again, forms):
            meant.append(phrase)
    if not parts or len(meant) < len(parts) or len(plain) > LONGEST:
        return f"{'Part effects with |. ' * (len(parts) > 1)}Choose from: {_near(plain, forms)}."
    if len(meant) == 1:
        return f"Did you mean '{meant[0]}'?"
    if "or" in plain.split():
        return "Effects are parted by |, and all of them happen unless `penalty` is roll or choice."
    together = "|".join(map(str, meant))
    return f"Did you mean '{together}'? Effects are parted by |."


def _mended(plain: str, forms: Forms) -> Phrase | None:
    phrase = _shape(_respelt(plain, [*forms, "half", "all"]), forms)
    return phrase if phrase and _has_its_amount(phrase, forms) else None


def _respelt(plain: str, ours: list[str]) -> str:
    """Each word by itself, so that the rest keep their meaning."""
    known = {word for text in ours for word in text.split()}
    words = plain.split() if len(plain) <= LONGEST else []
    return " ".join(filter(None, [_nearest(SAME.get(word, word), known) for word in words]))


def _nearest(word: str, known: set[str]) -> str:
    """A short word, or one that starts otherwise, is likelier another word: "pay" is not "play"."""
    if len(word) < 4 or not word.isalpha():
        return word
    alike = sorted(one for one in known if one[0] == word[0])
    return next(iter(get_close_matches(word, alike, n=1, cutoff=0.75)), word)


def _near(plain: str, forms: Forms) -> str:
    """The forms that share a word with it, if any do."""
    words = {word.removesuffix("s") for word in plain.split()}
    near = {
        form: verb
        for form, verb in forms.items()
        if words & {word.removesuffix("s") for word in form.split()}
    }
    return in_brief(near or forms)


def read_condition(text: str) -> Phrase:
    plain = _plain(text)
    if condition := _condition(plain):
        return condition
    meant = _condition(_respelt(plain, [*CONDITIONS, "bananas", "monkeys"]))
    choices = f"Choose from: {'; '.join(CONDITIONS)}; N bananas; N monkeys."
    hint = f"Did you mean '{meant}'?" if meant else choices
    raise ValueError(f"{text!r:.60} is not a condition. {hint}")


def _condition(plain: str) -> Phrase | None:
    if plain in CONDITIONS:
        return Phrase(plain)
    found = re.fullmatch(r"(\w+) (banana|monkey)s?", plain)
    return Phrase("", int(found[1]), found[2]) if found and _is_number(found[1]) else None


def _plain(text: str) -> str:
    return " ".join(text.casefold().replace("_", " ").split()).rstrip(".")


def _is_number(word: str) -> bool:
    return bool(re.fullmatch("[0-9]{1,2}", word)) and int(word) > 0
