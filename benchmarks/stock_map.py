"""The maps' baseline: a stock ipyleaflet GeoJSON layer of a map's source shapes, on a click."""

import json
import os
from pathlib import Path

from ipyleaflet import GeoJSON, Map
from ipywidgets import Button, HBox, VBox

FOLDER_SETTING = "STOCK_MAPS"


def stock_maps() -> VBox:
    shown = VBox()

    def show(button: Button) -> None:
        path = Path(os.environ[FOLDER_SETTING]) / f"{button.description}.json"
        shapes = json.loads(path.read_bytes())
        layer = GeoJSON(data=shapes, style={"className": f"of-{button.description}"})
        for earlier in shown.children:
            earlier.close()
        shown.children = [Map(layers=[layer], **shapes["view"])]

    keys = sorted(path.stem for path in Path(os.environ[FOLDER_SETTING]).glob("*.json"))
    buttons = [Button(description=key, layout={"width": "90px"}) for key in keys]
    for button in buttons:
        button.on_click(show)
    return VBox([shown, HBox(buttons, layout={"flex_flow": "row wrap"})])
