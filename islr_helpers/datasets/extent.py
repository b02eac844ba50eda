"""Which of a file's lines are the table, and which are titles and notes."""

import re
from dataclasses import dataclass

from ..core.errors import InputError, counted, listing, whole_number
from .layout import (
    Row,
    count_footnotes,
    find_header,
    find_separator,
    is_second_header,
    split,
    usual,
    value_columns,
)

NO_SEPARATOR = "\x1f"  # for a single column: a character that no cell holds


@dataclass(frozen=True)
class Extent:
    separator: str
    header: list[str]  # its line, if there is one
    names: Row
    start: int  # how many lines come before the body
    body: list[str]
    sample: list[Row]  # the first rows of the body


def find_table(text: str, header: int | None, separator: str | None, notes: list[str]) -> Extent:
    lines = text.rstrip("\n ").split("\n")
    if hint := re.fullmatch(r'"?sep=(.)"?', lines[0]):  # Excel's way to name the separator
        separator, lines[0] = separator or hint[1], ""
    look = min(max(100_000 * len(lines) // len(text), 12), 100)  # fewer lines, if they are wide
    top = max((header or 0) - 1, 0)
    separator = separator or find_separator(lines[top : top + look]) or NO_SEPARATOR
    rows = split(lines[: (header or 0) + look], separator)
    first, named = find_header(rows) if header is None else stated_header(rows, header)
    if titles := [" ".join(row).strip() for line, row in rows.items() if line < first and any(row)]:
        notes.append(f"{counted(len(titles), 'line')} above the table ({listing(titles, most=1)}) left out")

    start = first if named else max((line for line in rows if line < first), default=0)
    below = {line: row for line, row in rows.items() if line > start and any(row)}
    if named and is_second_header(list(below.values())):
        start = min(below)
        notes.append(f"a second header ({listing(filter(None, below.pop(start)), most=3)}) left out")
    body = lines[start:]
    if separator != NO_SEPARATOR:
        body = without_footnotes(body, separator, 0 in value_columns(list(below.values())), notes)
    below = {line: row for line, row in below.items() if line <= start + len(body)}

    sample = list(below.values())
    names = rows[first] if named else [""] * usual(map(len, sample))
    if has_row_names(names, sample):
        names = ["", *names]
    for line, row in below.items():
        if separator != " " and any(row[len(names) :]):
            raise too_long(line, len(row), len(names))
    return Extent(separator, [lines[first - 1]] if named else [], names, start, body, sample)


def has_row_names(names: Row, sample: list[Row]) -> bool:
    """R's write.table puts no name over the row names, so every row has a cell more than the header."""
    if any(len(row) != len(names) + 1 for row in sample) or not any(row[-1] for row in sample):
        return False
    firsts = [row[0] for row in sample]
    in_order = firsts == sorted(firsts, key=lambda name: name.zfill(20))
    return len(set(firsts)) == len(firsts) and (in_order or not firsts[0].isdecimal())


def stated_header(rows: dict[int, Row], header: int) -> tuple[int, bool]:
    if whole_number(header, "header", least=0) == 0:
        return next(line for line, row in rows.items() if any(row)), False
    if not any(rows.get(header, [])):
        raise InputError(f"Line {header} is empty, so it cannot be the header. Lines count from 1.")
    return header, True


def without_footnotes(body: list[str], separator: str, first_is_values: bool, notes: list[str]) -> list[str]:
    tail = [split([line], separator)[1] for line in body[max(len(body) - 10, 1) :]]
    if separator == " ":  # a sentence is one note, though spaces cut it into words
        tail = [[" ".join(row)] if re.match(r"#|\w+:", "".join(row[:1])) else row for row in tail]
    count = count_footnotes(tail, first_is_values)
    if any(line.count('"') % 2 for line in body[len(body) - count :]):  # the end of a cell of several lines
        return body
    if written := [row[0] for row in tail[len(tail) - count :] if any(row)]:
        notes.append(f"{counted(len(written), 'line')} below the table ({listing(written, most=1)}) left out")
    return body[: len(body) - count]


def too_long(line: int, cells: int, width: int) -> InputError:
    return InputError(
        f"Line {line} has {cells} cells, and the table has {counted(width, 'column')}. "
        'Put "quotation marks" round a value that holds the separator, or correct the line.'
    )
