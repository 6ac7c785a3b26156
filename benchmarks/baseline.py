"""The baseline: an ipyleaflet GeoJSON world and 36 ipywidgets flag buttons, for stock Voilà.

It is given our own shapes and minified flags, so that only the way of showing them differs.
"""

import json
from itertools import count
from pathlib import Path
from random import Random

from ipyleaflet import GeoJSON, Map, projections
from ipywidgets import Button, HBox, Image, Label, VBox

ATLAS = Path(__file__).parents[1] / "data" / "atlas"


def stock_board() -> VBox:
    land = GeoJSON(data=json.loads((ATLAS / "map.json").read_bytes()))
    world = Map(layers=[land], crs=projections.Simple, center=(0, 0), zoom=0)
    said, clicks = Label("0"), count(1)
    said.add_class("said")

    def answer(_: Button) -> None:
        said.value = str(next(clicks))

    def recolour(button: Button) -> None:
        land.style = {"fillColor": f"#{next(clicks):06x}"}
        answer(button)

    cards = []
    for path in Random(7).sample(sorted(ATLAS.glob("flags/??.svg")), 36):
        button = Button(description="Flag", layout={"width": "90px"})
        button.on_click(answer)
        cards.append(VBox([Image(value=path.read_bytes(), format="svg+xml", width=60), button]))
    painter = Button(description="Recolour")
    painter.on_click(recolour)
    return VBox([HBox([said, painter]), HBox(cards, layout={"flex_flow": "row wrap"}), world])
