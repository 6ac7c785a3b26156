"""The pages that the widgets' benchmark shows in stock Voilà."""

from itertools import count
from random import Random
from typing import Any

import pandas
from ipyleaflet import Choropleth, Map, projections
from ipywidgets import Button, VBox

import geoquiz
from geoquiz.widgets.layers import layer_of

ATLAS = geoquiz.load_atlas()


def _figures(seed: int) -> dict[str, float]:
    rng = Random(seed)
    return {code: rng.random() for code in ATLAS}


def _with_button(world: Map, recolour: Any) -> VBox:
    button, clicks = Button(description="Recolour"), count(1)
    button.on_click(lambda _: recolour(_figures(next(clicks))))
    return VBox([button, world])


def ours() -> VBox:
    world = geoquiz.WorldMap(values=pandas.Series(_figures(0)))
    return _with_button(world, lambda figures: setattr(world, "values", pandas.Series(figures)))


def stock() -> VBox:
    codes = {f"gq-at-{country.mark}": code for code, country in ATLAS.items()}
    features = [
        {"type": "Feature", "id": codes[name], "properties": {}, "geometry": each["geometry"]}
        for each in layer_of(ATLAS, False).data["features"]
        for name in each["properties"]["style"]["className"].split()
        if name in codes and each["geometry"]["type"] != "Point"
    ]
    shapes = {"type": "FeatureCollection", "features": features}
    layer = Choropleth(geo_data=shapes, choro_data=_figures(0))
    world = Map(layers=[layer], crs=projections.EPSG4326, center=(12, 0), zoom=1)
    return _with_button(world, lambda figures: setattr(layer, "choro_data", figures))


def questions(number: int) -> VBox:
    """Flags, maps and capitals in turn, of countries whose flags are among the heaviest."""
    codes, topics = "MX ES EC BO RS PE SV GT HR PT".split(), ("country", "locate", "capital")
    asked = (geoquiz.ask(ATLAS[code], topics[n % 3], 1) for n, code in enumerate(codes[:number]))
    return VBox([geoquiz.QuestionWidget(question) for question in asked])
