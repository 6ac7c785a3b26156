"""An ipyleaflet map of the atlas's shapes, which can be lit, shaded and clicked."""

import math
import warnings
from collections.abc import Iterable, Iterator
from html import escape
from typing import Any

import ipyleaflet
import traitlets
from anywidget import AnyWidget
from ipywidgets import HTML, DOMWidget
from traitlets import observe, validate

from geoquiz.atlas import atlas_of, load_map
from geoquiz.maps import Feature, Map, Place
from geoquiz.maps.globe import KM_A_DEGREE
from geoquiz.ui.kit import check_settings, shared, static
from geoquiz.widgets import layers
from geoquiz.widgets.choropleth import Choropleth, choropleth
from geoquiz.widgets.colouring import class_of, legend, stylesheet
from geoquiz.widgets.naming import continents_called, place_anywhere, place_called, selection

REACH_PIXELS = 7  # within which a click hits a dot or a line
COARSEST_PIXELS = 3  # past which the finer shapes are sent
USUAL_SIZE = (800, 400)
NAMED_KEYS = 30


class Fittings(AnyWidget):
    """The styles and the keys that every map shares."""

    _esm, _css = static("world-map.js"), static("world-map.css")


@shared
def _fittings() -> Fittings:
    return Fittings(_dom_classes=["gq-styles"])


def _control(widget: DOMWidget) -> ipyleaflet.WidgetControl:
    return ipyleaflet.WidgetControl(widget=widget, position="bottomleft", transparent_bg=True)


class Checked(traitlets.Any):
    allow_none = False  # which only means that None is shown to the validator too


class WorldMap(ipyleaflet.Map):  # type: ignore[misc]
    """A map in latitude and longitude, with no tiles. It takes all that `ipyleaflet.Map` takes.

    `places` is a map or its key. Traits: `lit` lists places and continents, `values` is a Series
    to shade by, `unmatched` holds those of its keys that name no place, and `selected` is the id
    of the place that was clicked, or None.
    """

    lit: Any = Checked([])
    values: Any = Checked(None)
    unmatched: "traitlets.List[Any]" = traitlets.List(read_only=True)
    selected: Any = traitlets.Any(None, allow_none=True)

    def __init__(
        self, places: str | Map[Place] = "countries", *, lang: str | None = None, **settings: Any
    ) -> None:
        if not isinstance(places, str | Map):
            raise TypeError("places takes a map or its key. geoquiz.read_map() makes a map.")
        check_settings(type(self), settings)
        if settings.get("prefer_canvas") or "basemap" in settings:
            raise ValueError("WorldMap draws its own shapes, with no basemap and no canvas.")
        shown = load_map(places, lang or "en") if isinstance(places, str) else places
        self._atlas = atlas_of(shown).in_language(lang or shown.lang)
        self._places = self._atlas.maps[shown.key] if lang else shown
        self._shaded, self._colours, self._legend = Choropleth(), HTML(), HTML()
        self._colours.add_class("gq-styles")
        # As parts of the layer, these outlive clear_controls(), and leave when it is switched off.
        self._own = [_control(each) for each in (_fittings(), self._colours, self._legend)]
        self._base = ipyleaflet.LayerGroup(name=escape(self.places.title), subitems=self._own)
        later = {key: settings.pop(key) for key in ("lit", "values", "selected") if key in settings}
        self._fitted: tuple[float, tuple[float, float]] | None = None  # a zoom, for that size
        settings["layers"] = [self._base, *settings.get("layers", ())]
        super().__init__(**self._usual() | settings)
        if "zoom" not in settings:
            self._fit(USUAL_SIZE)
        ground = [f"gq-of-{shown.sort}", *["gq-inland"] * self._is_inland]
        for name in ("gq", "gq-world-map", f"gq-{self.model_id}", *ground):
            self.add_class(name)
        self._pressed: list[float] | None = None
        self.on_interaction(self._on_click)
        self.lit = []
        for name, value in later.items():
            setattr(self, name, value)
        self._redraw(None)

    @property
    def places(self) -> Map[Place]:
        return self._places

    def __repr__(self) -> str:
        shown = f"lit {self.lit}, {len(self._shaded.fills)} shaded, selected {self.selected!r}"
        return f"<WorldMap {self.places.title!r}: {shown}>"

    def close(self) -> None:
        if getattr(self, "comm", None):
            for widget in (*self._own, self._base, self._colours, self._legend):
                widget.close()
        super().close()

    def _usual(self) -> dict[str, Any]:
        """Mercator keeps a region's shape. On the world it would make Greenland match Africa."""
        frame, projections = self.places.frame, ipyleaflet.projections
        return {
            "crs": projections.EPSG3857 if frame else projections.EPSG4326,
            "center": layers.extent_of(self.places).middle if frame else [12, 0],
            "panes": layers.PANES,
            "zoom_snap": 0.25,
            "min_zoom": -1,
            "max_zoom": 18,
            "attribution_control": False,
        }

    def _pixels_a_degree(self, zoom: float, lat: float) -> tuple[float, float]:
        """Returns how many there are eastwards, and northwards."""
        if self.crs["name"] == "EPSG4326":
            return 512 * 2**zoom / 360, 512 * 2**zoom / 360
        across = 256 * 2**zoom / 360
        return across, across / max(0.05, math.cos(math.radians(lat)))

    def _zoom_to_fit(self, width: float, height: float) -> float:
        wide, high = layers.extent_of(self.places).size if self.places.frame else (356, 144)
        room = min(width / wide, height / high) / self._pixels_a_degree(0, 0)[0]
        return max(-1, math.floor(4 * math.log2(room)) / 4)

    def _fit(self, size: tuple[float, float]) -> None:
        self._fitted = self._zoom_to_fit(*size), size
        self.zoom = self._fitted[0]

    @observe("pixel_bounds")
    def _follow_size(self, _: object) -> None:
        """Only the browser knows the map's size. It stays fitted until somebody zooms."""
        size = self.right - self.left, self.bottom - self.top
        is_ours = self._fitted and self._fitted[0] == self.zoom and self._fitted[1] != size
        if is_ours and all(50 < side < 5000 for side in size):
            self._fit(size)

    def _named(self, key: object) -> tuple[Place | None, list[str]]:
        """Returns the place that it names, if it is one, and the classes of its shapes."""
        place = place_called(key, self.places)
        if not place and not isinstance(key, Place) and (continents := continents_called(key)):
            return None, [f"gq-{continent}" for continent in continents]
        place = place or place_anywhere(key, self.places)
        return place, [class_of(place)] if place else []

    def _classes_to_shade(self, key: object) -> list[str]:
        place, classes = self._named(key)
        if self.places.sort != "country":
            return classes if place and place.id in self.places else []
        marks = (shape.get("mark") for shape in layers.drawing_of(self.places)["shapes"])
        return classes if not place or place.mark in marks else []

    @validate("panes")
    def _validate_panes(self, proposal: Any) -> dict[str, Any]:
        return layers.PANES | dict(super()._validate_panes(proposal))

    @validate("lit")
    def _check_lit(self, proposal: Any) -> list[Any]:
        given = proposal.value
        keys = [] if given is None else [given] if isinstance(given, str | Place) else list(given)
        if unknown := [key for key in keys if not self._named(key)[1]]:
            raise ValueError(
                f"lit: {', '.join(map(repr, unknown))} is no continent, no country, and no place"
                f" on the map {self.places.title!r}. A place of another map is lit by its id."
            )
        return keys

    @validate("selected")
    def _check_selected(self, proposal: Any) -> str | None:
        return selection(proposal.value, self.places, self.places)

    @validate("values")
    def _shade(self, proposal: Any) -> Any:
        """Here and not in an observer, which would miss a Series that was changed in place."""
        shaded = choropleth(proposal.value, self._classes_to_shade, self._atlas.catalogue)
        if keys := shaded.unmatched:
            more = f" and {len(keys) - NAMED_KEYS} more" * (len(keys) > NAMED_KEYS)
            named = ", ".join(map(repr, keys[:NAMED_KEYS]))
            told = f"No place on the map {self.places.title!r} is called {named}{more}."
            warnings.warn(f"{told} They are left out, and listed in .unmatched.", stacklevel=6)
        self._shaded = shaded
        self._redraw(None)
        self.set_trait("unmatched", list(keys))
        return proposal.value

    def _on_click(self, **event: Any) -> None:
        # Jupyter scrolls a half-hidden map into view between the press and its click.
        if event.get("type") == "mousedown":
            self._pressed = event["coordinates"]
        elif event.get("type") == "click":
            place, self._pressed = self._place_at(*self._pressed or event["coordinates"]), None
            self.selected = place.id if place else None

    def _place_at(self, lat: float, lon: float) -> Place | None:
        if self.places.frame:  # a region is drawn whole, even across 180°
            lon = (lon + 180) % 360 - 180
        if abs(lat) > 90 or abs(lon) > 180:
            return None
        across, up = self._pixels_a_degree(self.zoom, lat)
        shown, dots = self.places, layers.dots_of(self.places)
        pixels = {
            place.id: math.hypot((dot[0] - lat) * up, (dot[1] - lon) * across)
            for place in shown.values()
            if (dot := dots.get(place.mark))
        }
        if pixels and pixels[nearest := min(pixels, key=pixels.__getitem__)] <= layers.DOT_PIXELS:
            return shown[nearest]
        if shown.sort == "country":
            return shown.at(lat, lon)
        near = shown.shapes.within(REACH_PIXELS / up * KM_A_DEGREE, (lat, lon))
        hits = [(shown[key], km) for key, km in near]
        thin = [hit for hit, _ in hits if isinstance(hit, Feature) and hit.form != "area"]
        return next(iter([*thin, *(hit for hit, km in hits if not km)]), None)

    @property
    def _is_inland(self) -> bool:
        """On the map of a town, the world's coasts would only mislead."""
        return self.places.sort == "place" and not layers.drawing_of(self.places)["on_world"]

    def _layers(self, lit: Iterable[Place]) -> Iterator[ipyleaflet.Layer]:
        across, beneath = (
            self._pixels_a_degree(self.zoom, 0)[0],
            [self._atlas] * (not self._is_inland),
        )
        maps = {each.key: each for each in (*beneath, self.places)}
        for each in maps.values():
            grain = layers.drawing_of(each)["grain"]
            yield layers.layer_of(each, grain * across > COARSEST_PIXELS and each.sort != "city")
        yield from (layers.layer_of_place(place) for place in lit if place.map.key not in maps)

    @observe("lit", "selected", "zoom")
    def _redraw(self, _: object) -> None:
        if not getattr(self, "comm", None):
            return
        named = [self._named(key) for key in self.lit]
        self._base.layers = tuple(dict.fromkeys(self._layers(p for p, _ in named if p)))
        selected = self.places[self.selected] if self.selected else None
        lit = (name for _, classes in named for name in classes)
        self._colours.value = stylesheet(f"gq-{self.model_id}", self._shaded, lit, selected)
        self._legend.value = legend(self._shaded, selected, self._atlas.catalogue)
