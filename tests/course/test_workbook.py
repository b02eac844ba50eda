from types import SimpleNamespace

import pytest
from typer.testing import CliRunner

from islr_helpers.core.errors import InputError
from islr_helpers.course import notebook as nb
from islr_helpers.course.chapters import find_chapter
from islr_helpers.course.check import check
from islr_helpers.course.cli import app
from islr_helpers.course.workbook import checks_in, write_workbook


@pytest.fixture
def chapter(course, monkeypatch):
    monkeypatch.setitem(check.__globals__, "course_root", lambda: course)
    chapter = find_chapter(course, 7)
    chapter.workbook.unlink()
    return chapter


def test_the_workbook_has_hints_and_starters_but_no_solution(chapter):
    assert write_workbook(chapter)
    text = chapter.workbook.read_text(encoding="utf-8")
    assert "secret" not in text
    for kept in ("Add up.", "mean = ...", "def spread(x: list) -> float:", "The range of x.", "Your answer"):
        assert kept in text
    assert nb.read(chapter.workbook).metadata.islr == {"workbook": 1, "chapter": 7}


def test_the_workbook_is_not_attempted_and_the_solutions_are_right(chapter, run_cells, capsys):
    write_workbook(chapter)
    for path in (chapter.workbook, chapter.exercises):
        run_cells(nb.read(path), ih=SimpleNamespace(check=check))
    check("7.mean", 2)
    assert capsys.readouterr().out.splitlines() == [
        "○ 7.mean: Not attempted yet.",
        "○ 7.spread: Not attempted yet.",
        "✓ 7.mean: Right.",
        "✓ 7.spread: Right, on all 2 trial inputs.",
        "✗ 7.mean: That is the median.",
    ]


@pytest.mark.parametrize(("key", "says"), [("7.maen", "Did you mean '7.mean'"), ("mean", "looks like")])
def test_an_unknown_key_is_named(chapter, key, says):
    with pytest.raises(InputError, match=says):
        check(key, ...)


def test_a_check_of_an_expression_is_refused_since_it_would_show_the_solution():
    with pytest.raises(InputError, match="variable"):
        checks_in('ih.check("7.mean", sum(x) / 3)')


def test_the_command_never_overwrites_work(course, chapter):
    (course / "islr_helpers").mkdir()
    command = ["exercises", "--folder", str(course)]
    assert "Wrote" in CliRunner().invoke(app, [*command, "7"]).output
    chapter.workbook.write_text("my work")
    assert "Kept" in CliRunner().invoke(app, [*command, "7"]).output
    assert chapter.workbook.read_text() == "my work"

    missing = CliRunner().invoke(app, [*command, "4"])
    assert missing.exit_code == 1
    assert "no chapter 4" in missing.output
