"""One cell's value: from what people type to what the column means, and back."""

import datetime
import re
import unicodedata
from decimal import Decimal
from typing import Any

from rumpus.content.columns import LIST_SEPARATOR, Column
from rumpus.content.grids import MOST_CHARACTERS, Cell, Unreadable
from rumpus.content.text import CONTROLS, REORDERING, one_line
from rumpus.engine.errors import suggest

YES = {"yes", "y", "true", "x", "1", "on", "✓", "✔", "wahr", "vrai", "verdadero", "vero", "waar"}
NO = {"no", "n", "false", "0", "off", "-", "falsch", "faux", "falso", "onwaar"}
LARGEST_NUMBER = 10**15  # spreadsheets keep 15 digits

FORMULA_ERROR = re.compile(r"#(N/A|(NAME|DIV/0|VALUE|REF|NUM|NULL|SPILL|CALC|ERROR)[!?])|Err:\d{3}")
FORMULA_LIKE = re.compile(r"'*[=+\-@]")
DASH = re.compile(r"[-–—−]+")
COMMENT = re.compile(r"#(?![0-9])|//")  # "#1 Fan" is a name
GUARDED = re.compile(rf"{FORMULA_LIKE.pattern}|'*({DASH.pattern}$|{COMMENT.pattern})")
NOTHING = {"none", "n/a", "na"}
MONTH = "(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]*"
DATE = re.compile(rf"\d\d?[-. ]+{MONTH}|{MONTH}[- ]\d+|\d+([-/.])\d+\1\d+", re.IGNORECASE)
FRACTION = re.compile(r"([0-9])[/⁄]([1-9][0-9]?)")
COLOUR_CODE = re.compile(r"\x1b\[[0-9;]*m")
INVISIBLE = (
    rf"{CONTROLS}{REORDERING}\x1c-\x1f\xad\u200b\u200e\u200f\ufeff\ufffe\uffff\U000f0000-\U0010ffff"
)
TYPEWRITER = str.maketrans("‘’“”–—−", "''\"\"---")
PLAIN_NUMBER = re.compile(r"[+-]?([0-9]+[.,]?[0-9]*|[.,][0-9]+)([eE][+-]?[0-9]{1,3})?")
ONE_GROUP = re.compile(r"[+-]?[1-9][0-9]{0,2}([.,])[0-9]{3}")
GROUPED = re.compile(r"[+-]?[1-9][0-9]{0,2}([., '])[0-9]{3}(\1[0-9]{3})*((?!\1)[.,][0-9]+)?")


class CellError(ValueError):
    """What is wrong with a cell, and how to mend it."""


def read_cell(column: Column, cell: Cell, separator: str | None) -> Any:
    """The cell's value, or `None` if it is empty. `separator` is that of its text file."""
    if isinstance(cell, Unreadable):
        raise CellError(cell.reason)
    if isinstance(cell, datetime.date | datetime.time | datetime.timedelta):
        raise _made_a_date(column, cell)
    if isinstance(cell, str) and len(cell) > MOST_CHARACTERS:
        raise CellError(f"This is longer than the limit of {MOST_CHARACTERS:,} characters.")
    text = plain_text(cell)
    if FORMULA_ERROR.fullmatch(text):
        raise CellError(f"This formula gives the error {text}. Mend it, or type the value.")
    if "\ufffd" in text:
        raise CellError(f"{text!r:.60} has lost a character. Save the file as UTF-8 or .xlsx.")
    if _stands_for_nothing(column, text):
        return None
    if column.is_list or column.is_prose:
        text = plain_lines(cell)
    if text.startswith("'") and GUARDED.match(text):
        text = text[1:]
    # A number that a workbook stored, or that a file parted by commas holds, has a decimal point.
    point = separator == "," or not isinstance(cell, str)
    if column.is_list:
        items = filter(None, map(str.strip, re.split(f"[{LIST_SEPARATOR}\n]", text)))
        return [_read_value(column, item, point) for item in items] or None
    return _read_value(column, text, point) if text else None


def _made_a_date(column: Column, date: object) -> CellError:
    return CellError(
        f"The spreadsheet has made this a date or a time ({date}). "
        f"Format the cell as text and type it again: it takes {column.takes}."
    )


def _stands_for_nothing(column: Column, text: str) -> bool:
    """A dash in a cell that may be empty, or `none` where that cannot be somebody's text."""
    is_text = "string" in column.kinds and not column.choices
    word = text.casefold()
    if column.required or not (DASH.fullmatch(text) or (word in NOTHING and not is_text)):
        return False
    if word in map(_keyword, map(str, column.choices)) or column.default is True:
        return False
    if isinstance(column.default, int | float) and column.default and (column.least or 0) <= 0:
        raise CellError(
            f"{text!r:.60} could mean 0, but an empty cell here means {column.default}. "
            f"Type {column.takes}."
        )
    return True


def plain_lines(cell: Cell) -> str:
    """A cell as tidy lines, none of them empty."""
    if not isinstance(cell, str):
        return plain_text(cell)
    return "\n".join(filter(None, map(plain_text, cell[:MOST_CHARACTERS].splitlines())))


def plain_text(cell: Cell) -> str:
    """A cell as one tidy line."""
    if isinstance(cell, bool):
        return str(cell).upper()
    if isinstance(cell, float):
        return f"{cell:.15g}"
    text = COLOUR_CODE.sub("", str(cell)[:MOST_CHARACTERS]).replace("_x000D_", "")
    return one_line(text, INVISIBLE)


def _read_value(column: Column, text: str, point: bool) -> Any:
    if column.choices and "string" in column.kinds:
        return _read_choice(column, text)
    if "integer" in column.kinds or "number" in column.kinds:
        number = _read_number(text, point, whole="number" not in column.kinds)
        if number is not None and "integer" in column.kinds and number == int(number):
            return int(number)
        if number is not None and "number" in column.kinds:
            return float(number)
    if "boolean" in column.kinds and (word := _keyword(text)) in YES | NO:
        return word in YES
    if "string" in column.kinds:
        return text
    if DATE.fullmatch(text):
        raise _made_a_date(column, text)
    raise CellError(f"{text!r:.60} does not fit here. Type {column.takes}.")


def _keyword(text: str) -> str:
    """A keyword without its case or full stop, whatever parts its words."""
    plain = unicodedata.normalize("NFKC", text).translate(TYPEWRITER).casefold().rstrip(".")
    return re.sub(r"(?<=\w)[ _-]+(?=\w)", " ", plain)


def _read_choice(column: Column, text: str) -> Any:
    if text in column.choices:
        return text
    by_keyword = {_keyword(str(choice)): choice for choice in column.choices}
    word = _keyword(text)
    # A spreadsheet drops the sign from a choice such as +1, and makes TRUE of true.
    for form in (word, f"+{word}", {"true": "yes", "false": "no"}.get(word)):
        if form in by_keyword:
            return by_keyword[form]
    hint = suggest(text.lower(), [str(choice) for choice in column.choices if choice != ""], 40)
    raise CellError(f"{text!r:.60} is not one of the choices. {hint}")


def _read_number(text: str, point: bool, whole: bool) -> Decimal | None:
    digits = unicodedata.normalize("NFKC", text).translate(TYPEWRITER)
    digits = re.sub(r"^([+-]) ", r"\1", digits)
    if not whole and (parts := FRACTION.fullmatch(digits)):
        return Decimal(parts[1]) / Decimal(parts[2])
    if (group := ONE_GROUP.fullmatch(digits)) and not (point and group[1] == "."):
        thousands, decimal = digits.replace(group[1], ""), Decimal(digits.replace(",", "."))
        if whole and decimal != int(decimal):
            return Decimal(thousands)
        fraction = int(decimal) if decimal == int(decimal) else f"{decimal}0"
        raise CellError(f"{text!r} can be read in two ways. Type {thousands} or {fraction}.")
    if not PLAIN_NUMBER.fullmatch(digits):
        if not (grouped := GROUPED.fullmatch(digits)):
            return None
        digits = digits.replace(grouped[1], "")
    number = Decimal(digits.replace(",", "."))
    if abs(number) >= LARGEST_NUMBER:
        raise CellError(f"{text!r:.60} is too large a number.")
    return number


def write_cell(column: Column, value: Any) -> str | int | float:
    """A value as a person would type it. A default of nothing, zero or no is left blank."""
    if value is None or (not value and not column.required and not column.default):
        return ""
    if isinstance(value, bool):
        return "yes" if value else "no"
    if isinstance(value, int | float):
        return int(value) if value == int(value) else value
    if isinstance(value, list | tuple):
        return f" {LIST_SEPARATOR} ".join(plain_text(item) for item in value)
    return plain_lines(value) if column.is_prose else plain_text(value)


def guard(text: str) -> str:
    """Text with an apostrophe before it, which reading takes off, if it would pass for a formula,
    an empty cell or a comment."""
    return f"'{text}" if GUARDED.match(text) else text
