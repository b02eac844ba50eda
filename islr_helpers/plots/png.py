"""Stored figures weigh on a notebook and on its history, so they are kept small."""

from io import BytesIO
from typing import TYPE_CHECKING

from PIL import Image

if TYPE_CHECKING:
    from matplotlib.figure import Figure


def photograph(figure: "Figure", dpi: int) -> Image.Image:
    """A figure's pixels. This draws it once, where `savefig` would draw it twice."""
    from matplotlib.backends.backend_agg import FigureCanvasAgg

    figure.set_dpi(dpi)
    canvas = FigureCanvasAgg(figure)
    canvas.draw()
    return Image.frombytes("RGBA", canvas.get_width_height(), bytes(canvas.buffer_rgba()))


def compact_png(picture: Image.Image) -> bytes:
    """The picture in 256 colours, which is plenty for a chart and takes under half the room."""
    paper, compact = Image.new("RGBA", picture.size, "white"), BytesIO()
    on_white = Image.alpha_composite(paper, picture.convert("RGBA")).convert("RGB")
    on_white.quantize(256, Image.Quantize.MAXCOVERAGE, dither=Image.Dither.NONE).save(compact, "png")
    return compact.getvalue()
