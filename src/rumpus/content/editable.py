"""Builds a workbook that is pleasant to edit: help on each column, drop-downs, fitted widths."""

import io
import math
from collections.abc import Sequence
from typing import Any

from openpyxl import Workbook
from openpyxl.comments import Comment
from openpyxl.styles import Alignment, Font, PatternFill
from openpyxl.worksheet.datavalidation import DataValidation
from openpyxl.worksheet.worksheet import Worksheet

from rumpus.content.cells import DASH, FORMULA_LIKE, guard, write_cell
from rumpus.content.columns import ORIGIN, Column, columns_of
from rumpus.content.drawings import put_pictures
from rumpus.content.grids import MOST_ROWS, letters
from rumpus.content.tabs import HELP_TAB
from rumpus.engine.events import Json
from rumpus.engine.game import Game
from rumpus.engine.sheets import Content, Sheet

FONT = "Calibri"  # as the other cells have
HEADING_FONT = Font(FONT, size=11, bold=True, color="FFFFFF")
HEADING_FILL = PatternFill("solid", fgColor="27505E")
WRAPPED = Alignment(vertical="top", wrap_text=True)
WIDEST = 60
LINE_HEIGHT = 15
LONGEST_TIP = 255  # Excel calls a file damaged if a tip or a typed list of choices is longer
ORIGIN_HELP = "Where the row comes from. A row that you add or change counts as yours: `user`."


def editable_workbook(game: Game, content: Content) -> bytes:
    book = Workbook()
    book.remove(book.worksheets[0])
    book.properties.creator, book.properties.title = "Rumpus", game.title
    tabs = [book.create_sheet(sheet.name[:31]) for sheet in game.sheets]
    help_tab = book.create_sheet(HELP_TAB)
    _write_help(help_tab, game)
    for sheet, tab in zip(game.sheets, tabs, strict=True):
        _write_sheet(tab, sheet, content[sheet.name], help_tab)
    saved = io.BytesIO()
    book.save(saved)
    return saved.getvalue()


def _write_sheet(tab: Worksheet, sheet: Sheet, rows: Sequence[Json], help_tab: Worksheet) -> None:
    columns = columns_of(sheet)
    cells = [["" if c.is_picture else write_cell(c, row[c.name]) for c in columns] for row in rows]
    _write_table(tab, 1, [column.name for column in columns], cells)
    put_pictures(tab, columns, rows)
    tab.freeze_panes = "B2"
    tab.auto_filter.ref = f"A1:{letters(len(columns) - 1)}{len(rows) + 1}"
    for index, column in enumerate(columns):
        letter = letters(index)
        tip = f"{_meaning(column)} Takes {column.takes}. {_if_empty(column)}".strip()
        tab[f"{letter}1"].comment = Comment(tip, "Rumpus", height=60 + len(tip) // 2, width=320)
        rule = _validation(column, help_tab)
        rule.promptTitle, rule.showInputMessage = column.name[:32], True
        rule.prompt = tip if len(tip) <= LONGEST_TIP else f"{tip[: LONGEST_TIP - 1]}…"
        rule.add(f"{letter}2:{letter}{MOST_ROWS}")
        tab.add_data_validation(rule)
        if "string" in column.kinds or column.is_list:
            # As text, a typed 1-2 does not become a date, nor =x a formula.
            tab.column_dimensions[letter].number_format = "@"
            for number in range(2, len(rows) + 2):
                tab[f"{letter}{number}"].number_format = "@"


def _write_table(
    tab: Worksheet, top: int, headings: Sequence[str], rows: Sequence[Sequence[Any]]
) -> None:
    widths = [
        min(max(len(heading) + 4, *(len(str(row[index])) + 2 for row in rows), 0), WIDEST)
        for index, heading in enumerate(headings)
    ]
    for index, (heading, width) in enumerate(zip(headings, widths, strict=True)):
        cell = tab.cell(top, index + 1, heading)
        cell.font, cell.fill = HEADING_FONT, HEADING_FILL
        tab.column_dimensions[letters(index)].width = width
    for number, row in enumerate(rows, top + 1):
        for index, value in enumerate(row):
            _put(tab, number, index + 1, value)
        lines = max(_lines_taken(str(value)) for value in row)
        tab.row_dimensions[number].height = LINE_HEIGHT * max(lines, 1)


def _lines_taken(text: str) -> int:
    return sum(math.ceil(len(line) / (WIDEST - 2)) for line in text.splitlines())


def _put(tab: Worksheet, row: int, column: int, value: Any) -> None:
    cell = tab.cell(row, column)
    cell.alignment = WRAPPED
    if not isinstance(value, str):
        cell.value = value
    elif value:
        # A workbook has its own mark for text that only looks like a formula.
        cell.value = value if value[0] in "=+-@" and not DASH.fullmatch(value) else guard(value)
        cell.data_type = "s"
        cell.quotePrefix = bool(FORMULA_LIKE.match(value))


def _validation(column: Column, help_tab: Worksheet) -> DataValidation:
    rule = DataValidation(allow_blank=True)
    choices = ("yes", "no") if column.kinds == ("boolean",) else column.choices
    if column.is_list:
        return rule
    if choices:
        rule.type = "list"
        rule.formula1 = _list_source([str(c) for c in choices if c != ""], column, help_tab)
    elif set(column.kinds) <= {"integer", "number"}:
        rule.type = "decimal" if "number" in column.kinds else "whole"
        rule.operator = "between"
        rule.formula1 = str(-(10**9) if column.least is None else column.least)
        rule.formula2 = str(10**9 if column.most is None else column.most)
    else:
        return rule
    rule.error, rule.showErrorMessage = f"Type {column.takes}."[:LONGEST_TIP], True
    return rule


def _list_source(choices: list[str], column: Column, help_tab: Worksheet) -> str:
    """The choices typed out, or if they cannot be, a range that holds them beside the help."""
    typed = ",".join(choices)
    if len(typed) <= LONGEST_TIP and not any(set(choice) & set(',"') for choice in choices):
        return f'"{typed}"'
    index = help_tab.max_column + 1
    for number, value in enumerate([column.name, *choices], 1):
        _put(help_tab, number, index + 1, value)
    letter = letters(index)
    help_tab.column_dimensions[letter].hidden = True
    return f"{HELP_TAB}!${letter}$2:${letter}${len(choices) + 1}"


def _meaning(column: Column) -> str:
    return _quoted(ORIGIN_HELP if column.name == ORIGIN else column.help)


def _quoted(text: str) -> str:
    return text.replace("`", "'")


def _if_empty(column: Column) -> str:
    if column.required and column.name != ORIGIN:
        return "It must be filled in."
    if column.name == ORIGIN or column.default in (None, "", [], ()):
        return "It may be empty."
    if column.default == 0:
        return "Empty means no." if column.default is False else "Empty means 0."
    return f"Empty means {write_cell(column, column.default)}."


def _explained(sheet: Sheet, column: Column, explained: dict[object, str]) -> list[list[str]]:
    """A line for each thing that may be typed, unless an earlier column takes the same things."""
    if not column.meanings:
        return []
    if column.meanings in explained:
        return [["", "", "", f"As for {explained[column.meanings]}."]]
    explained[column.meanings] = f"{column.name} in {sheet.name}"
    return [["", "", _quoted(meaning), typed] for typed, meaning in column.meanings]


def _write_help(tab: Worksheet, game: Game) -> None:
    lines = [
        game.title,
        game.credit,
        "Change, add or delete rows in the other tabs. Columns and tabs of your own are ignored.",
        "To leave a row out for now, strike it through.",
        "Then save this file, and upload it on the Edit tab of the Lab in Rumpus.",
        "There you see each row and any faults, and can play, test and print your version.",
    ]
    for line in filter(None, lines):
        tab.append([line])
    tab["A1"].font = Font(FONT, bold=True, size=14)
    rows: list[list[str]] = []
    explained: dict[object, str] = {}
    for sheet in game.sheets:
        rows.append([sheet.name, "", sheet.help, ""])
        for column in columns_of(sheet):
            takes = f"{column.takes[:1].upper()}{column.takes[1:]}. {_if_empty(column)}"
            rows.append(["", column.name, _meaning(column), takes])
            rows += _explained(sheet, column, explained)
    top = tab.max_row + 2
    _write_table(tab, top, ["Tab", "Column", "Meaning", "What to type"], rows)
    for number in range(top + 1, top + len(rows) + 1):
        tab.cell(number, 1).font = Font(FONT, size=11, bold=True)
