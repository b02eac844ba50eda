"""Text as a table of cells. pandas splits the rows, and we check that none was lost."""

import csv
import io
import re
from itertools import zip_longest

import pandas as pd

from ..core.errors import InputError, counted, listing
from .cells import Reader
from .extent import NO_SEPARATOR, Extent, find_table, too_long
from .layout import split, value_columns
from .numerals import CODE, NO_NUMBER, is_number, numeral, proven_marks
from .reading import read_csv


def split_table(text: str, header: int | None, reader: Reader, notes: list[str]) -> pd.DataFrame:
    """The cells under their header's names, with plain numbers converted and all else as text."""
    table = find_table(text, header, reader.separator, notes)
    reader.separator = table.separator
    if table.separator == " ":
        notes.append("spaces between the columns")
        if any(row and len(row) != len(table.names) for row in split(table.body, " ").values()):
            reader.separator = "\t"
            return split_table(aligned_as_tabs(table), len(table.header), reader, notes)
    if not table.header:
        notes.append("no header")
    cells = read_rows(table, reader)
    if reader.marks == {","}:
        notes.append("decimal commas")
    check_rows(cells, table, notes)
    cells = cells.copy()  # which joins columns of one type, and so makes light work of a wide table
    return cells.set_axis(table.names + [""] * (cells.shape[1] - len(table.names)), axis=1)


def read_rows(table: Extent, reader: Reader) -> pd.DataFrame:
    """Split every row. If the decimal mark is known, pandas converts the columns of plain numbers too."""
    separator, sample = table.separator, table.sample
    width = max(map(len, [table.names, *sample]))
    columns = list(zip_longest(*sample, fillvalue=""))
    numeric = [j for j in value_columns(sample) if not any(map(CODE.fullmatch, columns[j]))]
    cells = {cell for j in numeric for cell in columns[j]}
    if not reader.marks:
        dot = any(numeral(cell).marks == {"."} for cell in cells if "." in cell)
        reader.marks = proven_marks(numeral(cell) for cell in cells if "," in cell) | set("." * dot)
    if len(reader.marks) == 2 or (not reader.marks and separator == ";"):
        numeric = []
    markers = cells & NO_NUMBER | {""}
    reader.missing |= markers
    others = set(range(width)) - set(numeric)
    labels = {j for j in others if j < len(columns) and any(map(is_label, columns[j]))}  # sure to stay text
    try:
        return (pd.read_csv if reader.marks == {","} else read_csv)(
            io.BytesIO("\n".join(table.body).encode()),
            sep=r"\s+" if separator == " " else separator,
            names=range(width),
            dtype=dict.fromkeys(others - labels, "str") or None,
            decimal="," if reader.marks == {","} else ".",
            na_values=dict.fromkeys(numeric, markers) if others else markers,
            keep_default_na=False,
            skipinitialspace=any(separator + " " in line for line in table.body[:100]),
            skip_blank_lines=separator != NO_SEPARATOR,
            low_memory=False,
        )
    except pd.errors.ParserError as error:
        if long := re.search(r"line (\d+), saw (\d+)", str(error)):
            raise too_long(table.start + int(long[1]), int(long[2]), width) from None
        raise InputError("The file has a quotation mark that opens a cell and never closes it.") from None


def is_label(cell: str) -> bool:
    return cell not in NO_NUMBER and not is_number(cell)


def check_rows(cells: pd.DataFrame, table: Extent, notes: list[str]) -> None:
    """pandas is silent about a row that ends early, and about rows that a stray quotation mark swallows."""
    body, separator, width = table.body, table.separator, len(table.names)
    last = cells.iloc[:, width - 1]
    several_lines = len(cells) < len(body) - body.count("")
    if separator in (" ", NO_SEPARATOR) or not (several_lines or last.hasnans or last.isin([""]).any()):
        return
    short = []
    for row in csv.reader((line + "\n" for line in body), delimiter=separator, skipinitialspace=True):
        if len(row) < width and "".join(row).strip():
            short.append(row[0])
        for cell in row if several_lines else []:
            if "\n" in cell and cell.count(separator) >= max(width - 1, 2) * cell.count("\n"):
                raise InputError(
                    f"A quotation mark before {cell[:20]!r} is not closed on its line, so several rows "
                    "have run together. Close it, or remove it."
                )
    if short:
        notes.append(
            f"missing values at the end of {counted(len(short), 'short row')} (from {listing(short, most=1)})"
        )


def aligned_as_tabs(table: Extent) -> str:
    """Columns that are known only by where they stand, since some cells are blank or hold spaces."""
    lines, first = table.header + table.body, table.start + 1 - len(table.header)
    text = io.StringIO("\n".join(line.expandtabs() for line in lines))
    cells = pd.read_fwf(text, header=None, dtype=str, na_filter=False, infer_nrows=len(lines))
    widths = {line: len(row) for line, row in split(lines, " ").items() if row}
    run_together = cells.apply(lambda column: column.str.contains(r"(?:^|\s)[\d.]+\s+[\d.]+(?:\s|$)")).any(
        axis=None
    )
    if cells.shape[1] < 2 or run_together or (cells.iloc[0, 1:] == "").any():
        line = next(line for line, width in widths.items() if width != widths[1])
        raise InputError(
            f"Line {first + line - 1} has {widths[line]} values and line {first} has {widths[1]}, "
            "and the columns are not lined up. Write NA for a missing value, "
            'and put "quotation marks" round one with spaces.'
        )
    return cells.apply(lambda column: column.str.strip('"')).to_csv(sep="\t", header=False, index=False)
