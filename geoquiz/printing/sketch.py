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


def sketch(question_set: QuestionSet, atlas: Atlas) -> str:
    """Returns SVG. It shows the map of the set's first place."""
    atlas = atlas.carrying(question_set.pictures)
    return sketch_of(question_set.places_in_play(atlas), atlas)


def sketch_of(places: Sequence[Place], atlas: Atlas) -> str:
    own = own_map(places[0]) if places else None
    shown = [place for place in places if own_map(place) is own]
    paper = Paper(maps.frames_of(shown, 3) if shown and not own else [], SIZE, own)
    plate = maps.draw(paper, atlas, shown, step=STEP)
    paths = "".join(f'<path class="{kind}" d="{outline}"/>' for outline, kind in plate.paths)
    box = f"0 0 {plate.width} {plate.height}"
    ground = f'<path class="land" d="{plate.outline}"/>' * plate.is_inland
    inside = f"<style>{STYLE}</style>{ground}{paths}"
    return f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="{box}">{inside}</svg>'
