"""A small picture of places on their map, for the shelf and for notebooks."""

from collections.abc import Sequence

from geoquiz.atlas import Atlas
from geoquiz.maps import Place
from geoquiz.printing import maps
from geoquiz.printing.map_test import own_map
from geoquiz.printing.paper import Paper
from geoquiz.sets import QuestionSet

SIZE = (48, 30)
STEP = 0.35
STYLE = (
    "path{fill:none;stroke:#6b5d3e;stroke-width:.08;stroke-linecap:round;stroke-linejoin:round}"
    ".land{fill:#f4efe0;stroke:#c9bfa5}.chosen{fill:#ffc845}.water,.inset{fill:#cbe5ee;stroke:none}"
    ".lake{fill:#1766d1;stroke:#1766d1;stroke-width:.3}.line{stroke:#1766d1;stroke-width:.3}"
    ".range{fill:#9a6a3c}.desert{fill:#f2c86b}.point{stroke:#bb2a26;stroke-width:.8}"
)
ALONE = (
    ".land,.chosen{stroke:#6b5d3e;stroke-width:.15}.point{stroke-width:1.4}"
    ".leader{stroke:#000;stroke-width:.25}"
    "circle{fill:#fff;stroke:#000;stroke-width:.3}"
    "text{font:bold 3.4px sans-serif;text-anchor:middle}"
    ".degrees{font:2.2px sans-serif}"
)


def sketch(question_set: QuestionSet, atlas: Atlas) -> str:
    """Returns SVG. It shows the map of the set's first place."""
    atlas = atlas.carrying(question_set.pictures)
    return sketch_of(question_set.places_in_play(atlas), atlas)


def sketch_of(places: Sequence[Place], atlas: Atlas) -> str:
    own = own_map(places[0]) if places else None
    shown = [place for place in places if own_map(place) is own]
    paper = Paper(maps.frames_of(shown, 3) if shown and not own else [], SIZE, own)
    return svg_of(maps.draw(paper, atlas, shown, step=STEP))


def svg_of(plate: maps.Plate, above: str = "", width: int = 0) -> str:
    """With a `width` in pixels it stands alone, on its sea and with its marks."""
    paths = "".join(f'<path class="{kind}" d="{outline}"/>' for outline, kind in plate.paths)
    ground = "land" if plate.is_inland else "water" * bool(width)
    inside = f'<path class="{ground}" d="{plate.outline}"/>' * bool(ground) + paths
    for text, (x, y) in plate.grid:
        inside += f'<text class="degrees" x="{x:.1f}" y="{y:.1f}">{text}</text>'
    for text, (x, y), (to_x, to_y) in plate.labels:
        inside += f'<path class="leader" d="M{x:.1f} {y:.1f} {to_x:.1f} {to_y:.1f}"/>'
        inside += f'<path class="point" d="M{to_x:.1f} {to_y:.1f}h.01"/>'
        inside += f'<circle cx="{x:.1f}" cy="{y:.1f}" r="2.4"/>'
        inside += f'<text x="{x:.1f}" y="{y + 1.2:.1f}">{text}</text>'
    size = f' width="{width}" height="{width * plate.height / plate.width:.0f}"' * bool(width)
    start = (
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {plate.width} {plate.height}"{size}>'
    )
    return f"{start}<style>{STYLE}{ALONE * bool(width)}</style>{inside}{above}</svg>"
