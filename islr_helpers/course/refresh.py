"""Re-run a notebook and store its outputs."""

from base64 import b64decode, b64encode
from io import BytesIO
from pathlib import Path

from nbclient.exceptions import CellExecutionError, DeadKernelError
from nbconvert.filters import strip_ansi
from nbformat import NotebookNode
from PIL import Image

from ..core.errors import InputError
from ..plots.png import compact_png
from . import notebook as nb
from .files import replace
from .kernel import execute


def refresh(path: Path) -> bool:
    """Run the notebook and save it in place. Says whether the file changed; on an error it does not."""
    notebook, before = nb.read(path), path.read_bytes()
    try:
        execute(notebook, path.parent)
    except (CellExecutionError, DeadKernelError) as error:
        raise InputError(f"{path} failed, and is left as it was.\n{strip_ansi(str(error))}") from error
    shrink_figures(notebook)
    if path.read_bytes() != before:
        raise InputError(f"{path} was edited while it ran, and is left as edited. Refresh it again.")
    after = nb.to_bytes(notebook)
    if after != before:
        replace(path, after)
    return after != before


def shrink_figures(notebook: NotebookNode) -> None:
    for cell in notebook.cells:
        for output in cell.get("outputs", []):
            if "image/png" in (data := output.get("data", {})):
                picture = Image.open(BytesIO(b64decode(data["image/png"])))
                data["image/png"] = b64encode(compact_png(picture)).decode()
