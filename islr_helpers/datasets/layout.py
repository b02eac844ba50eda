"""What a few lines show of a table: its separator, its header, and which lines are only notes."""

import csv
import re
from collections import Counter
from collections.abc import Iterable
from contextlib import suppress
from itertools import pairwise, zip_longest

from .dates import is_date
from .numerals import NO_NUMBER, is_number

Row = list[str]
SEPARATORS = ["\t", ";", "|", ",", " "]  # a tie goes to the one that is least likely to be inside a cell


def split(lines: Iterable[str], separator: str) -> dict[int, Row]:
    """Each row's cells, by the number of the line on which it ends."""
    if separator == " ":
        lines = (line.replace("\t", " ").strip() for line in lines)
    reader = csv.reader((line + "\n" for line in lines), delimiter=separator, skipinitialspace=True)
    return {reader.line_num: [" ".join(cell.split()) for cell in row] for row in reader}  # noqa: B035


def filled(row: Row) -> int:
    return len(row) - row.count("")


def is_value(cell: str) -> bool:
    return is_number(cell) or is_date(cell)


def usual(counts: Iterable[int]) -> int:
    """The commonest count, or the largest of those that tie."""
    times = Counter(counts)
    return max(times, key=lambda count: (times[count], count), default=0)


def find_separator(lines: list[str]) -> str | None:
    """The separator that cuts most lines into equally many cells, or None for a single column."""
    lines = [line for line in lines if line.strip()]
    if (
        lines[1:]
        and not re.search("[,;|\t]", lines[0])
        and all(is_value(line) or line in NO_NUMBER for line in lines[1:])
    ):
        return None
    agreement: dict[str, int] = {}
    for separator in SEPARATORS:
        if separator == " " and agreement.keys() - {"\t"}:
            break
        with suppress(csv.Error):  # under the wrong separator, a wide line is one enormous cell
            rows = list(split(lines, separator).values())
            widths = [len(row) for row in rows if len(row) > 1]
            common = len(widths) >= min(len(rows), 2) and len(widths) > len(rows) / 4
            if common and (separator != " " or has_columns_of_numbers(rows)):
                agreement[separator] = widths.count(usual(widths))
    return max(agreement, key=agreement.__getitem__, default=None)


def has_columns_of_numbers(rows: list[Row]) -> bool:
    """Whether spaces part columns. In a single column of names or addresses they part only words."""
    several = [row for row in rows if len(row) > 1]
    return (
        len(several) > 0.7 * len(rows) and sum(any(map(is_number, row)) for row in several) >= len(rows) / 2
    )


def value_columns(rows: list[Row]) -> list[int]:
    """The positions of the columns that hold mostly numbers or dates."""
    columns = [
        [cell for cell in cells if cell not in NO_NUMBER] for cells in zip_longest(*rows, fillvalue="")
    ]
    return [j for j, cells in enumerate(columns) if sum(map(is_value, cells[:5])) > len(cells[:5]) / 2]


def names_values(row: Row, below: list[Row]) -> int:
    """How many columns of numbers or dates the row has words over."""
    cells = [row[j] for j in value_columns(below) if j < len(row)]
    return sum(cell not in NO_NUMBER and not is_value(cell) for cell in cells)


def is_second_header(rows: list[Row]) -> bool:
    """Whether the first row under the header holds words, such as units, where the rest hold values."""
    if len(rows) < 3 or any(map(is_value, rows[0])):
        return False
    words = names_values(rows[0], rows[1:])
    return words >= 2 or (words == sum(cell not in NO_NUMBER for cell in rows[0]) == 1 < len(rows[1]))


def counts_up(row: Row) -> bool:
    """Whether the row's numbers are column names such as 2019, 2020, 2021."""
    numbers = [cell for cell in row if is_number(cell)]
    if len(numbers) < 2 or not all(map(str.isdecimal, numbers)):
        return False
    steps = {int(b) - int(a) for a, b in pairwise(numbers)}
    years = all(1800 < int(number) < 2200 for number in numbers) and min(steps) > 0
    return years or (numbers[0], steps) == (
        "0",
        {1},
    )


def find_header(rows: dict[int, Row]) -> tuple[int, bool]:
    """The table's first line, and whether it holds the columns' names."""
    full = usual(filled(row) for row in rows.values() if filled(row) > 1) or 1
    wide = [line for line, row in rows.items() if filled(row) > full / 2]
    valued = {line for line in wide if any(map(is_value, rows[line]))}
    data = next((line for line in wide if filled(rows[line]) >= full and line in valued), 0)
    above = [line for line in wide if (line < data or not data) and line not in valued]
    if data:
        gap = max((line for line in rows if above and line < above[-1] and not any(rows[line])), default=0)
        above = [line for line in above if line > gap]  # what stands before an empty line is a title
    if above:
        best = max(above, key=lambda line: min(filled(rows[line]) + (rows[line][0] == ""), full))
        if filled(rows[best]) >= full - 1:
            return best, True
    below = [rows[line] for line in wide if line > data]
    if data and (names_values(rows[data], below) or counts_up(rows[data])):
        return data, True
    return (above[0], True) if above else (wide[0], False)


def count_footnotes(tail: list[Row], first_is_values: bool) -> int:
    """How many of the last lines are notes: text that stands alone, and that no row would start with."""
    lone = 0
    while lone < len(tail) and not any((row := tail[-1 - lone])[1:]) and not any(map(is_value, row)):
        lone += 1
    for count in range(lone, 0, -1):
        row = tail[-count]
        if not any(row) or len(row) == 1 or first_is_values or ":" in row[0] or row[0][0] in "#*":
            return count
    return 0
