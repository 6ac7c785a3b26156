"""Opening each map beside stock ipyleaflet, what a phone is sent, and a teacher's large file."""

import gzip
import json
import math
import time
from collections.abc import Callable
from pathlib import Path
from statistics import median

import shapely
from playwright.sync_api import Browser, Page

from benchmarks.launch import Server, free_port
from benchmarks.report import Row
from benchmarks.stock_map import FOLDER_SETTING
from data.build.maps.places import whole_shapes
from geoquiz import list_maps, load_atlas, load_map
from geoquiz.atlas.drawings import drawing_json
from geoquiz.inlined import map_script

FEATURES, CORNERS = 5000, 170  # about 20 MB

# From the act to the end of the first frame in which the shapes are there.
TIMED = """async ([act, shapes]) => {
  const start = performance.now();
  new Function(act)();
  while (!document.querySelector(shapes)) await new Promise(requestAnimationFrame);
  await new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
  return performance.now() - start;
}"""
PRESS = "[...document.querySelectorAll('button')].find((b) => b.innerText.trim() == '{}').click()"
CHOOSE = (
    "const list = document.querySelector('select[aria-label=Map]'); list.value = '{}';"
    " list.dispatchEvent(new Event('change'))"
)


def _write_sources(folder: Path, keys: list[str]) -> None:
    folder.mkdir(parents=True)
    for key in keys:
        shapes = (shapely.to_geojson(shape) for shape in whole_shapes(key).values())
        features = [
            {"type": "Feature", "properties": {}, "geometry": json.loads(s)} for s in shapes
        ]
        lat, lon, radius = load_map(key).frame or (0, 0, 140)
        view = {"center": [lat, lon], "zoom": int(math.log2(280 / radius))}
        content = {"type": "FeatureCollection", "features": features, "view": view}
        (folder / f"{key}.json").write_text(json.dumps(content))


def _editor(browser: Browser, ours: Server) -> Page:
    page = browser.new_page(viewport={"width": 1280, "height": 720})
    page.goto(f"{ours.address}?page=sets")
    page.get_by_role("button", name="New set").click()
    page.locator("path.gq-land").first.wait_for(state="attached")
    return page


def _opening(browser: Browser, home: Path, ours: Server) -> list[Row]:
    keys, root = [key for key in list_maps() if key != "countries"], Path(__file__).parents[1]
    _write_sources(home / "sources", keys)
    voila = (
        "voila",
        str(root / "benchmarks/stock_map.ipynb"),
        "--no-browser",
        f"--port={free_port()}",
    )
    settings = {"PYTHONPATH": str(root), FOLDER_SETTING: str(home / "sources")}
    with Server(home / "stock", *voila, settings=settings) as stock:
        theirs, mine = (
            browser.new_page(viewport={"width": 1280, "height": 720}),
            _editor(browser, ours),
        )
        theirs.goto(stock.address)
        theirs.get_by_role("button", name="US", exact=True).wait_for()
        times = {}
        for key in [keys[-1], *keys[:-1]]:
            first = next(iter(load_map(key).values())).mark
            # Leaflet shows a point as a marker, and not as a path.
            shapes = f"path.of-{key}" if key not in ("cities", "peaks") else ".leaflet-marker-icon"
            times[key] = (
                theirs.evaluate(TIMED, [PRESS.format(key), shapes]),
                mine.evaluate(TIMED, [CHOOSE.format(key), f'path[data-code="{first}"]']),
            )
        theirs.close()
        mine.close()
    del times[keys[-1]]  # with it, each page loaded its scripts
    worst = max(times, key=lambda key: times[key][1] / times[key][0])
    missed = sum(mine > theirs / 2 for theirs, mine in times.values())
    middle = [median(each) for each in zip(*times.values(), strict=True)]
    return [
        Row(f"Opening a map, median of {len(times)}", "ms", middle[0], middle[1], middle[0] / 2),
        *(
            Row(f"Opening {key}{note}", "ms", *times[key], times[key][0] / 2)
            for key, note in (
                ("US", ""),
                ("rivers", ""),
                (worst, ", the worst against its baseline"),
            )
        ),
        Row("Maps that take over half the baseline's time", "", None, missed, 0),
    ]


def _for_phones() -> list[Row]:
    def zipped(content: bytes) -> float:
        return len(gzip.compress(content)) / 1000

    def ours(key: str) -> float:
        return zipped(drawing_json(key, load_atlas()))

    def source(key: str) -> float:
        return zipped("".join(map(shapely.to_geojson, whole_shapes(key).values())).encode())

    keys, script = [key for key in list_maps() if key != "countries"], zipped(map_script().encode())
    regions = max((key for key in keys if load_map(key).frame), key=ours)
    layer = max((key for key in keys if not load_map(key).frame), key=ours)
    return [
        Row(
            f"To a phone, the largest regions: {regions}",
            "KB",
            source(regions),
            script + ours(regions),
            80,
        ),
        Row(
            f"The same, the world and its largest layer: {layer}",
            "KB",
            source(layer),
            script + ours("world") + ours(layer),
            150,
        ),
    ]


def _outlines(count: int) -> list[tuple[str, list[list[float]]]]:
    def outline(number: int) -> list[list[float]]:
        turns = (math.tau * step / CORNERS for step in (*range(CORNERS), 0))
        wavy = ((turn, 0.04 + 0.005 * math.sin(9 * turn + number)) for turn in turns)
        lon, lat = number % 71 / 10, 43 + number // 71 / 10
        return [[round(lon + r * math.cos(a), 7), round(lat + r * math.sin(a), 7)] for a, r in wavy]

    return [(f"Parish {number}", outline(number)) for number in range(count)]


def _geojson(count: int) -> str:
    features = [
        {
            "type": "Feature",
            "properties": {"name": name},
            "geometry": {"type": "Polygon", "coordinates": [ring]},
        }
        for name, ring in _outlines(count)
    ]
    return json.dumps({"type": "FeatureCollection", "features": features}, separators=(",", ":"))


def _kml(count: int) -> str:
    placemarks = (
        f"<Placemark><name>{name}</name><Polygon><outerBoundaryIs><LinearRing><coordinates>"
        + " ".join(f"{x},{y},0" for x, y in ring)
        + "</coordinates></LinearRing></outerBoundaryIs></Polygon></Placemark>"
        for name, ring in _outlines(count)
    )
    return f"<kml><Document>{''.join(placemarks)}</Document></kml>"


def _importing(browser: Browser, ours: Server, path: Path, make: Callable[[int], str]) -> list[Row]:
    seconds: list[float] = []
    for count in (FEATURES // 100, FEATURES // 10, FEATURES):  # the first loads the readers
        path.write_text(make(count))
        if not seconds:
            page = browser.new_page()
            page.goto(f"{ours.address}?page=sets")
        chooser = page.get_by_label("Import a file")
        chooser.wait_for(state="attached")
        start = time.perf_counter()
        chooser.set_input_files(path)
        page.locator("path.gq-place").first.wait_for(state="attached", timeout=120_000)
        seconds.append(time.perf_counter() - start)
        page.get_by_role("button", name="Cancel").click()
    page.close()
    about = f"{FEATURES:,} areas, {path.stat().st_size / 1e6:.0f} MB of {path.suffix[1:]}"
    return [
        Row(f"{about}, to the drawn preview", "s", None, seconds[2], 10),
        Row("The same, over the time for a tenth", "times", 10, seconds[2] / seconds[1]),
    ]


def measure(browser: Browser, home: Path) -> list[Row]:
    with Server.dashboard(home / "ours") as ours:
        return [
            *_opening(browser, home, ours),
            *_for_phones(),
            *_importing(browser, ours, home / "parishes.geojson", _geojson),
            *_importing(browser, ours, home / "parishes.kml", _kml),
        ]
