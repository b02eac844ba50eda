"""A figure with a slider. Every frame is drawn beforehand, so it needs no kernel and no network."""

from base64 import b64encode
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from html import escape
from typing import Any

from ..core.errors import InputError

MOST_FRAMES = 40

# An inline handler runs wherever the HTML is put, and needs no id that a second copy would repeat.
SHOW_FRAME = (
    "this.closest('figure').querySelectorAll('.islr-frame').forEach((frame, i) => {"
    "frame.style.display = i == this.value ? '' : 'none';"
    "if (i == this.value) this.setAttribute('aria-valuetext', frame.textContent) })"
)


@dataclass(frozen=True, repr=False)
class Slider:
    pictures: list[bytes]
    captions: list[str]
    label: str
    alt: str
    start: int
    width: int

    def __repr__(self) -> str:
        return "\n".join([f"A slider over {self.label}:", *self.captions])

    def _repr_html_(self) -> str:
        frames = []
        for i, (png, caption) in enumerate(zip(self.pictures, self.captions, strict=True)):
            hidden = "" if i == self.start else ' style="display:none"'
            frames.append(
                f'<div class="islr-frame"{hidden}>'
                f'<img alt="{escape(self.alt)}" style="width:100%" '
                f'src="data:image/png;base64,{b64encode(png).decode()}">'
                f'<p style="margin:.3em 0;text-align:center">{escape(caption)}</p></div>'
            )
        control = (
            f'<label style="display:flex;gap:1em;align-items:center">{escape(self.label)}'
            f'<input type="range" min="0" max="{len(frames) - 1}" value="{self.start}" autocomplete="off" '
            'data-lm-suppress-shortcuts="true" '  # or JupyterLab takes the arrow keys for itself
            f'style="flex:1;min-width:0;accent-color:#0072B2" oninput="{escape(SHOW_FRAME)}"></label>'
        )
        opening = f'<figure class="islr-slider" style="margin:0;max-width:{self.width}px">'
        return "\n".join([opening, *frames, control, "</figure>"])


def slider(
    draw: Callable[[Any], str | None], values: Iterable[Any], label: str, alt: str, start: int = 0
) -> Slider:
    """A figure to scrub through. `draw(value)` draws one frame with matplotlib, and may return its caption.

    `label` names what the slider changes, `alt` describes the picture, and `start` is the first frame shown.
    Fix the axes' limits in `draw`, so that only the subject moves.
    """
    import matplotlib.pyplot as plt

    from .png import compact_png, photograph
    from .style import course_style

    values = list(values)
    if not 2 <= len(values) <= MOST_FRAMES or not 0 <= start < len(values):
        raise InputError(
            f"A slider takes 2 to {MOST_FRAMES} values, and `start` is the position of one of them."
        )
    pictures, captions = [], []
    for value in values:
        before = set(plt.get_fignums())
        try:
            with course_style():
                caption = draw(value)
                if plt.gcf().number in before or not plt.gcf().axes:
                    raise InputError("draw must make a new figure each time, and not call plt.show().")
                width, picture = plt.gcf().get_figwidth(), photograph(plt.gcf(), dpi=130)
        finally:
            for number in set(plt.get_fignums()) - before:
                plt.close(number)
        pictures.append(compact_png(picture))
        captions.append(caption if isinstance(caption, str) else f"{label} = {value}")
    return Slider(pictures, captions, label, alt, start, round(84 * width))
