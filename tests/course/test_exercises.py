"""What must hold for every chapter's exercises."""

import pytest

from islr_helpers.core.files import course_root
from islr_helpers.course import notebook as nb
from islr_helpers.course.answers import registry
from islr_helpers.course.chapters import chapters
from islr_helpers.course.check import BLANK, RIGHT, WRONG, judge
from islr_helpers.course.site.markdown import blocks
from islr_helpers.course.workbook import checks_in, workbook

CHAPTERS = [chapter for chapter in chapters(course_root()) if chapter.number <= 13]  # the book's
EXERCISES = [exercise for chapter in CHAPTERS for exercise in registry(chapter).values()]

every_chapter = pytest.mark.parametrize("chapter", CHAPTERS, ids=lambda chapter: chapter.folder.name)


def code_cells(notebook):
    return [cell for cell in notebook.cells if cell.cell_type == "code"]


def current_keys(chapter):
    return sorted(key for key, exercise in registry(chapter).items() if not exercise.retired)


def verdicts(text):
    """The mark and key of each line that `check` printed."""
    starts = [line.partition(":")[0] for line in text.splitlines()]
    return sorted(start for start in starts if start[:1] in (RIGHT, BLANK, WRONG) and start[2:3].isdigit())


@every_chapter
def test_the_notebook_and_the_registry_have_the_same_keys(chapter):
    cells = code_cells(nb.read(chapter.exercises))
    assert sorted(key for cell in cells for key, _ in checks_in(cell.source)) == current_keys(chapter)
    assert all(key.startswith(f"{chapter.number}.") for key in registry(chapter))


@every_chapter
def test_every_solution_is_marked_right(chapter):
    """These are the stored verdicts. nbval shows that a fresh run prints the same."""
    cells = code_cells(nb.read(chapter.exercises))
    text = "".join(output.get("text", "") for cell in cells for output in cell.outputs)
    assert verdicts(text) == sorted(f"{RIGHT} {key}" for key in current_keys(chapter))


@every_chapter
def test_the_blank_workbook_runs_with_nothing_attempted(chapter, run_cells, monkeypatch, capsys):
    monkeypatch.chdir(chapter.folder)
    run_cells(workbook(nb.read(chapter.exercises), chapter.number))
    assert verdicts(capsys.readouterr().out) == sorted(f"{BLANK} {key}" for key in current_keys(chapter))


@every_chapter
def test_no_solution_holds_a_heading_which_would_break_out_of_its_fold(chapter):
    for cell in nb.read(chapter.exercises).cells:
        if cell.cell_type == "markdown" and nb.tagged(cell, "solution"):
            assert not {block.tag for block in blocks(cell.source)} & {f"h{level}" for level in range(1, 7)}


@pytest.mark.parametrize("exercise", EXERCISES, ids=lambda exercise: exercise.key)
def test_a_check_tells_right_from_blank_from_each_mistake(exercise):
    answer = exercise.answer
    assert judge(answer, answer.right)[0] == RIGHT
    assert judge(answer, ...)[0] == BLANK
    assert answer.mistakes, "Give at least one typical wrong answer."
    for hint, wrong in answer.mistakes.items():
        assert judge(answer, wrong) == (WRONG, hint)
