"""Decks in Chromium, with no Sphinx build. For one chapter's, use `-m browser -k 03-`."""

import os
import re
from pathlib import Path

import pytest
from playwright.sync_api import expect

from islr_helpers.core.files import course_root
from islr_helpers.course.chapters import Chapter

FAULTS = Path(__file__).with_name("slide_faults.js").read_text(encoding="utf-8")
MEETINGS = sorted(course_root().glob("notebooks/*/club/meeting-[12].yml"))

# Go to a slide, reveal what it holds back, and wait for any of MathJax's fonts that it is the first to use.
SHOW = """async (index) => {
  Reveal.slide(index);
  while (Reveal.nextFragment());
  document.body.offsetHeight;
  await document.fonts.ready;
  await new Promise(requestAnimationFrame);
}"""


def faults(page, shots=None):
    found = []
    for index in range(page.evaluate("Reveal.getTotalSlides()")):
        page.evaluate(SHOW, index)
        found += [f"slide {index + 1}: {fault}" for fault in page.evaluate(FAULTS)]
        if shots:
            page.evaluate("document.querySelector('.present .islr-choices button')?.click()")
            page.screenshot(path=f"{shots}-{index + 1:02}.png", animations="disabled")
    return found


@pytest.mark.parametrize("meeting", MEETINGS, ids=lambda path: f"{path.parts[-3]}-{path.stem}")
def test_every_slide_fits_and_can_be_read(meeting, decks_url, open_deck):
    chapter, name = Chapter(meeting.parents[1]), meeting.stem.replace("meeting", "slides")
    page = open_deck(f"{decks_url(chapter)}{name}.html")
    folder = os.environ.get("ISLR_SHOTS")
    found = faults(page, folder and Path(folder, f"{chapter.number:02}-{name}"))
    assert not found, "\n".join(found)


@pytest.fixture
def deck(club, decks_url, open_deck):
    return lambda slide=1: open_deck(f"{decks_url(Chapter(club.parent))}slides-1.html#/{slide}")


def showing(page):
    return page.evaluate("Reveal.getIndices().h") + 1


def test_each_kind_of_slide_fits_and_is_numbered(deck):
    page = deck()
    assert not faults(page)
    assert page.locator("footer > :last-child").all_text_contents() == list("12345678")
    assert "0:25 · Talk" in page.inner_text(".present footer")


def test_the_check_finds_each_kind_of_fault(deck, edit):
    edit("meeting-1.yml", "show: table", "show: tall")
    edit("meeting-1.yml", "It is steep.", r"It is $\nosuch$ \beta.")
    page = deck()
    spoil = ".aim { font-size: 20px } .output img { max-height: 90px } .agenda li { max-height: 5px }"
    page.add_style_tag(content=spoil)
    found = "\n".join(faults(page))
    for fault in [
        "1:.*under 28px",
        "2:.*overlaps",
        "3:.*squeezed",
        "5:.*TeX",
        "5:.*unrendered",
        "6:.*overflows",
    ]:
        assert re.search(f"slide {fault}", found)


def test_a_quiz_answers_in_the_slide(deck):
    page = deck(8)
    expect(page.locator(".present").get_by_text("That has no hat.")).to_be_hidden()
    page.get_by_role("button", name="The truth").click()
    expect(page.locator(".present").get_by_text("That has no hat.")).to_be_visible()
    page.keyboard.press("Tab")
    page.keyboard.press("Enter")
    expect(page.locator(".islr-whys > :visible")).to_have_text("Right. The hat says so.")


def test_arrows_move_a_focused_slider_and_space_moves_on(deck):
    page = deck(4)
    page.get_by_role("slider").focus()
    page.keyboard.press("ArrowRight")
    expect(page.locator(".islr-frame:visible")).to_have_text("slope = 2")
    assert showing(page) == 4
    page.keyboard.press("Space")
    page.keyboard.press("ArrowRight")
    assert showing(page) == 6


def test_a_prediction_holds_its_output_back_for_one_key(deck):
    page = deck(7)
    expect(page.locator(".present .islr-source")).to_have_text("printed()")
    expect(page.locator(".present").get_by_text("<b>42</b>")).to_be_hidden()
    page.keyboard.press("ArrowRight")
    expect(page.locator(".present").get_by_text("<b>42</b>")).to_be_visible()


def test_the_speaker_sees_the_notes_with_their_mathematics(deck):
    page = deck(3)
    with page.expect_popup() as opened:
        page.keyboard.press("s")
    notes = opened.value.locator(".speaker-controls-notes .value")
    expect(notes).to_contain_text("Point at", timeout=30_000)
    expect(notes.locator("math msub")).to_be_visible()
    for preview, heading in [("current", "A figure"), ("upcoming", "A slider")]:
        frame = opened.value.frame_locator(f"#{preview}-slide iframe")
        expect(frame.locator(".ready .present h2")).to_have_text(heading, timeout=30_000)
    page.keyboard.press("ArrowRight")
    expect(notes).to_have_text("Drag it.")
