"""A tiny course that uses every convention; the real site, built once; and a browser to read it in."""

import base64
import io
import os
import shutil
from contextlib import ExitStack
from pathlib import Path
from threading import Thread
from urllib.parse import unquote, urldefrag

import matplotlib.pyplot as plt
import nbformat
import pytest
from filelock import FileLock
from nbformat.v4 import new_code_cell, new_markdown_cell, new_notebook, new_output
from PIL import Image

from islr_helpers.core.files import course_root
from islr_helpers.course.folder import update_copy
from islr_helpers.course.site.build import build
from islr_helpers.course.site.serve import server

LOOK_OVER = Path(__file__).with_name("look_over.js").read_text(encoding="utf-8")
BROWSERS = ["chromium", "chromium-browser", "google-chrome"]

LESSON = """\
# Lines and $x^2$

Read [the next lesson](02-planes.ipynb) and [the manual](../../docs/install.md).

<details><summary>The algebra</summary>

$$\\hat\\beta = \\boldsymbol{a} + b$$

</details>

## Myths

### Myth: lines are straight

> **In short.** Only in their coefficients. See [planes](02-planes.ipynb).

**✓ You can now** estimate $\\beta_1$ by
[least squares](02-planes.ipynb).

```text
**✓ You can now** pass over code.
```
"""

CHECKS = """\
import numpy as np
from islr_helpers.course.answers import Answer, exercise

@exercise("7.mean")
def mean():
    return Answer(np.mean([1, 2, 4]), {"That is the median.": np.median([1, 2, 4])})

@exercise("7.spread")
def spread():
    return Answer(np.ptp, {"Subtract the least value.": np.max}, inputs=[([1, 5],), ([-2, 0, 7],)])
"""

SPREAD = '''\
def spread(x: list) -> float:
    """The range of x."""
    # secret
    return max(x) - min(x)

ih.check("7.spread", spread)'''


def figure_cell():
    png = io.BytesIO()
    Image.new("RGB", (1600, 800), "teal").save(png, "png")
    data, size = base64.b64encode(png.getvalue()).decode(), {"width": 800, "height": 400}
    output = new_output("display_data", {"image/png": data}, metadata={"image/png": size})
    metadata = {"alt": 'A "teal" <box>', "tags": ["hide-input"]}
    return new_code_cell("draw()", outputs=[output], metadata=metadata)


def write_course(root):
    chapter = root / "notebooks" / "07-lines"
    (chapter / "club").mkdir(parents=True)
    (root / "docs").mkdir()
    shutil.copy(course_root() / "book.yml", root)
    for name in ("install", "contributing", "extra"):
        (root / "docs" / f"{name}.md").write_text(f"# The {name} page\n")
    (root / "docs" / "index.md").write_text("# The index page\n\n<!-- chapters -->\n")
    (chapter / "index.md").write_text("# 7 Lines\n")
    (chapter / "checks.py").write_text(CHECKS)
    solution = {"tags": ["solution"]}
    printed = [new_output("stream", text="secret output\n")]
    notebooks = {
        "01-lines": [new_markdown_cell(LESSON), figure_cell()],
        "02-planes": [new_markdown_cell("# Planes\n\nHeteroscedasticity.\n\n**✓ You can now** fit planes.")],
        "club/live": [new_markdown_cell("# Live")],
        "exercises": [
            new_markdown_cell("# Exercises"),
            new_code_cell("x = [1, 2, 4]", outputs=printed, execution_count=1),
            new_markdown_cell("## Mean\n\n<details><summary>Hint</summary>\n\nAdd up.\n\n</details>"),
            new_markdown_cell("A secret explanation.", metadata=solution),
            new_code_cell('secret = sum(x)\nmean = secret / 3\nih.check("7.mean", mean)', metadata=solution),
            new_markdown_cell("## Spread"),
            new_code_cell(SPREAD, metadata=solution, outputs=printed),
            new_markdown_cell("## Why?"),
            new_markdown_cell("A secret reason.", metadata=solution),
        ],
    }
    for name, cells in notebooks.items():
        nbformat.write(new_notebook(cells=cells), chapter / f"{name}.ipynb")
    for stray in ("workbook.ipynb", "Untitled.ipynb", "01-lines-Copy1.ipynb", ".ipynb_checkpoints/index.md"):
        (root / "notebooks" / "07-lines" / stray).parent.mkdir(exist_ok=True)
        (chapter / stray).write_text("stray")
    return root


@pytest.fixture
def course(tmp_path):
    return write_course(tmp_path / "shipped")


@pytest.fixture(scope="module")
def module_course(tmp_path_factory):
    return write_course(tmp_path_factory.mktemp("course"))


@pytest.fixture
def run_cells(monkeypatch):
    """`run_cells(notebook)` runs it with no kernel, and gives its names.

    Keywords are names that it starts with. They also replace those that its "settings" cell chooses.
    """
    monkeypatch.setattr(plt, "show", lambda: (plt.gcf().draw_without_rendering(), plt.close("all")))

    def run_cells(notebook, **given):
        names = dict(given)
        for cell in notebook.cells:
            if cell.cell_type == "code":
                exec(cell.source, names)
            if cell.metadata.get("name") == "settings":
                names |= given
        return names

    with plt.rc_context():
        yield run_cells
    plt.close("all")


@pytest.fixture(scope="session")
def real_site(tmp_path_factory):
    """The folder of the real course's site. The first worker to ask builds it, and the other waits."""
    shared = tmp_path_factory.getbasetemp()
    if "PYTEST_XDIST_WORKER" in os.environ:
        shared = shared.parent
    copy, site = shared / "real-course", shared / "real-course" / "_build" / "html"
    with FileLock(shared / "real-course.lock"):
        if not site.is_dir():
            update_copy(course_root(), copy)
            build(copy)
    return site


@pytest.fixture(scope="session")
def serve():
    """`serve(site)` gives a loopback address for a folder: under a sub-path, as on GitHub Pages."""
    with ExitStack() as stack:

        def serve(site):
            running = stack.enter_context(server(site.parent, 0))
            Thread(target=running.serve_forever, daemon=True).start()
            stack.callback(running.shutdown)
            return f"http://127.0.0.1:{running.server_port}/{site.name}/"

        yield serve


@pytest.fixture(scope="session")
def site_url(real_site, serve):
    """The real site's address, ending in a slash."""
    return serve(real_site)


@pytest.fixture(scope="module")
def browser():
    """Playwright's handle on Chromium. It lasts one module: its event loop would upset notebooks' kernels."""
    from playwright.sync_api import sync_playwright

    names = [os.environ["ISLR_CHROMIUM"]] if os.environ.get("ISLR_CHROMIUM") else BROWSERS
    program = next(filter(None, map(shutil.which, names)), None)
    if not program:
        pytest.skip(f"needs Chromium: found no {' or '.join(names)}. Install it, or set ISLR_CHROMIUM to it")
    with sync_playwright() as playwright:
        # No name resolves, so a request to the outside is seen by the tests and goes nowhere.
        offline = ["--disable-quic", "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"]
        yield playwright.chromium.launch(executable_path=program, args=offline)


@pytest.fixture(scope="module")
def faults(browser, serve):
    """`faults(site)` visits each page but the decks once, on a phone, and lists what is wrong with each."""

    def faults(site):
        base, found, seen = serve(site), {}, {}
        pages = [path for path in sorted(site.rglob("*.html")) if b"bd-main" in path.read_bytes()]
        with browser.new_page(viewport={"width": 390, "height": 800}) as page:  # one tab: twice as quick
            noticed = watch(page, base)
            for name in (path.relative_to(site).as_posix() for path in pages):
                page.goto(base + name, timeout=120_000)
                seen[name] = page.evaluate(LOOK_OVER)
                found[name] = noticed.copy()
                noticed.clear()
        for name, report in seen.items():
            found[name] += [f"{kind}: {what}" for kind in ("math", "sideways") for what in report[kind]]
            found[name] += ["slider: does not respond" for works in report["sliders"] if not works]
            found[name] += [f"link: {to}" for to in set(report["links"]) if broken(to, base, site, seen)]
        return found

    return faults


def watch(page, base):
    """A list that fills with the page's requests that leave the site or fail, and its scripts' errors."""
    found = []

    def asked(request):
        if not request.url.startswith((base, "data:", "blob:")):
            found.append(f"outside: {request.url}")

    def answered(response):
        if response.status >= 400:
            found.append(f"missing: {response.url}")

    def failed(error):
        if "THEBE_JS_URL" not in error.message:  # Jupyter Book declares it twice, harmlessly
            found.append(f"script: {error.message}")

    page.on("request", asked)
    page.on("response", answered)
    page.on("pageerror", failed)
    return found


def broken(link, base, site, seen):
    """Whether a link leads nowhere. One to another host is not followed."""
    if not link.startswith(base):
        return link.startswith("http://127.0.0.1") or not link.startswith(("http://", "https://"))
    address, anchor = map(unquote, urldefrag(link.removeprefix(base)))
    name = address.partition("?")[0]
    return not (site / name).is_file() or bool(anchor and name in seen and anchor not in seen[name]["ids"])
