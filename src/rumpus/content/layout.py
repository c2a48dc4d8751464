"""Tells a table's own rows from the headings, notes, totals and dropped rows among them."""

import math
import re
from collections import Counter
from contextlib import suppress
from typing import Any

from pydantic import ValidationError

from rumpus.content.cells import COMMENT, DASH, FORMULA_ERROR, CellError, plain_text, read_cell
from rumpus.content.columns import ORIGIN, columns_of, fold
from rumpus.content.grids import Cell, Unreadable
from rumpus.content.headers import Header
from rumpus.engine.errors import Finding

TOTAL = re.compile(r"(grand|sub)?(totals?|sum|summe|gesamt|average|avg)")
OF_TOTALS = re.compile(r"\b(sub)?(totals?|sum)\b", re.IGNORECASE)
RULED = re.compile(r"([-=*_~`–—])\1.*\1\1")  # such as "--- Pink cards ---"
GARBLED = re.compile(r"Ã[¡-¿]|â€")  # what UTF-8 accents and quotes become in Windows-1252
NUMERIC = {"integer", "number"}


class Layout:
    """`numbers` are the rows to read. `findings` tell of all that is left out or not in sight."""

    def __init__(self, header: Header) -> None:
        self.header, self.grid, self.key = header, header.grid, header.sheet.key
        columns = {column.name: column for column in columns_of(header.sheet)}
        self.columns = {name: columns[name] for name in header.positions}
        self.names = {index: name for name, index in header.positions.items()}
        self.required = {name for name, c in columns.items() if c.required and name != ORIGIN}
        self.numbers: list[int] = []
        self.findings: list[Finding] = []
        self._sums: Counter[str] = Counter()
        self._section_sums: Counter[str] = Counter()
        self._check_above()
        for number in self.grid.rows:
            if number > header.number:
                self._sort(number)
        if hidden := [number for number in self.numbers if number in self.grid.hidden_rows]:
            self._warn(
                self.grid.place,
                f"Hidden or filtered rows are read all the same: {_listed(hidden)}. "
                "To leave a row out, delete it or strike it through.",
            )

    def cell(self, number: int, name: str) -> Cell:
        """A number or a tick that is merged across columns of its kind stands for each of them."""
        shown = self._merged_from(number, name)
        return self.header.cell(number, shown if shown and self._alike(name, shown) else name)

    def _merged_from(self, number: int, name: str) -> str | None:
        place = self.grid.merged_into.get((number, self.header.positions.get(name, -1)))
        shown = self.names.get(place[1]) if place else None
        return None if shown == name else shown

    def _alike(self, name: str, other: str) -> bool:
        kinds = self.columns[name].kinds
        return kinds == self.columns[other].kinds and "string" not in kinds

    def _warn(self, place: str, message: str) -> None:
        self.findings.append(Finding(message, (self.header.sheet.name,), place, severity="warning"))

    def _value(self, number: int, name: str) -> Any:
        with suppress(CellError):
            return read_cell(self.columns[name], self.cell(number, name), self.grid.separator)
        return None

    def _filled(self, number: int) -> dict[str, str]:
        """The text of each cell that says something. Dashes and unticked boxes do not."""
        texts = {name: plain_text(self.header.cell(number, name)) for name in self.columns}
        return {
            name: text
            for name, text in texts.items()
            if text and name != ORIGIN and not DASH.fullmatch(text)
            if "boolean" not in self.columns[name].kinds or self._value(number, name) is not False
        }

    def _sort(self, number: int) -> None:
        filled, place = self._filled(number), self.header.place(number)
        if not filled or self._repeats_headings(number, filled):
            return
        if self.key not in filled and set(filled.values()) == {"0"}:
            return  # formulas that were filled down past the table
        amounts = {
            name: value
            for name in filled
            if set(self.columns[name].kinds) <= NUMERIC
            if isinstance(value := self._amount(number, name), int | float)
        }
        if reason := self._why_left_out(number, filled, amounts):
            self._warn(place, reason)
            self._section_sums.clear()
            return
        self.numbers.append(number)
        self._sums.update(amounts)
        self._section_sums.update(amounts)
        self._check_looks(number, filled)

    def _check_looks(self, number: int, filled: dict[str, str]) -> None:
        """Warns of each cell of a row that may not be read as its owner sees it."""
        for name, index in self.header.positions.items():
            text, shown = filled.get(name, ""), self._merged_from(number, name)
            if name == self.key and COMMENT.match(text) and not FORMULA_ERROR.fullmatch(text):
                message = f"{text!r:.60} is read as a name. To leave the row out, delete it."
            elif shown in filled and not self._alike(name, shown):
                message = f"This is merged with {shown!r}, so it counts as empty."
            elif text and (number, index) in self.grid.struck:
                message = "This is struck through, and is read all the same. Empty it to drop it."
            elif text and (number, index) in self.grid.partly_struck:
                message = "Words here are struck through, and are read all the same. Delete them."
            elif GARBLED.search(text):
                message = f"{text!r:.60} looks garbled by being opened in the wrong encoding."
            else:
                continue
            self._warn(self.header.place(number, name), message)

    def _amount(self, number: int, name: str) -> Any:
        cell = self.header.cell(number, name)
        return cell if isinstance(cell, float) else self._value(number, name)

    def _repeats_headings(self, number: int, filled: dict[str, str]) -> bool:
        headings = (fold(self.header.cell(self.header.number, name)) for name in filled)
        return len(filled) > 1 and list(map(fold, filled.values())) == list(headings)

    def _why_left_out(self, number: int, filled: dict[str, str], amounts: dict[str, Any]) -> str:
        first = min(filled, key=self.header.positions.__getitem__)
        label = filled.get(self.key, filled[first])
        if (number, self.header.positions.get(self.key)) in self.grid.struck:
            return f"{label!r:.60} is struck through, so this row is left out."
        # An exported row of the user's own may have such a name, from before these were marked.
        exported = fold(self.header.cell(number, ORIGIN)) == "user"
        if not exported and (mark := self._comment(filled)):
            return f"{mark!r:.60} is marked as a comment, so this row is left out."
        if not exported and self._is_totals(number, filled, amounts):
            return "This looks like a row of totals, so it is ignored."
        if not exported and len(filled) == 1 and self._is_heading(number, first, label):
            is_formula = isinstance(self.header.cell(number, first), Unreadable)
            what = "a formula" if is_formula else f"{label!r:.60}"
            return (
                f"This row holds only {what}, so it is taken for a heading or a note, and left out."
            )
        return ""

    def _comment(self, filled: dict[str, str]) -> str:
        for name in (self.key, self.names.get(0)):
            if name in filled and not self.columns[name].is_prose:
                text, is_text = filled[name], "string" in self.columns[name].kinds
                marked = COMMENT.match(text) or (text[0] == "#" and not is_text)
                if marked and not FORMULA_ERROR.fullmatch(text):
                    return text
        return ""

    def _is_heading(self, number: int, name: str, text: str) -> bool:
        """A lone cell. A list's item may belong to the row above, so that is left to be a fault."""
        if (number, self.header.positions[name] + 1) in self.grid.merged_into:
            return True
        if self.columns[name].is_list:
            return False
        return self.required != {name} or bool(RULED.fullmatch(text))

    def _is_totals(self, number: int, filled: dict[str, str], amounts: dict[str, Any]) -> bool:
        if fold(self.header.cell(number, ORIGIN)).isalpha():
            return False
        words = [
            text
            for name, text in filled.items()
            if any(map(str.isalpha, text)) and name not in amounts
            if not isinstance(self.header.cell(number, name), Unreadable)
        ]
        adds_up = [
            any(math.isclose(value, sums[name]) for sums in (self._sums, self._section_sums))
            for name, value in amounts.items()
            if value
        ]
        if len(words) == 1:
            named = OF_TOTALS.search(words[0]) and any(adds_up)
            return bool(named or TOTAL.fullmatch(fold(words[0])))
        if words or len(self.numbers) < 2:
            return False
        if self.key not in filled:
            return any(adds_up)
        return len(adds_up) > 1 and all(adds_up) and number == next(reversed(self.grid.rows))

    def _check_above(self) -> None:
        """Sorting a table with its headings leaves some rows above them."""
        numbers = [n for n in self.grid.rows if n < self.header.number and self._is_a_row(n)]
        if numbers:
            message = (
                f"Rows above the headings are not read, and these look like the table's own: "
                f"{_listed(numbers)}. Move the headings to the top."
            )
            place, path = self.header.place(self.header.number), (self.header.sheet.name,)
            is_sure = len(numbers) > 1 or fold(self.header.cell(numbers[0], ORIGIN))
            self.findings.append(
                Finding(message, path, place, "", "error" if is_sure else "warning")
            )

    def _is_a_row(self, number: int) -> bool:
        values = {name: self._value(number, name) for name in self._filled(number)}
        if len(values) < 2 or None in values.values():
            return False
        try:
            self.header.sheet.row.model_validate({ORIGIN: "user", **values})
        except ValidationError as error:
            return all(detail["loc"] == (ORIGIN,) for detail in error.errors())
        return True


def _listed(numbers: list[int]) -> str:
    more = f" and {len(numbers) - 8} more" if len(numbers) > 8 else ""
    return ", ".join(map(str, numbers[:8])) + more
