"""A notebook's parts, in Voilà, JupyterLab and Notebook 7."""

import nbformat
import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

from benchmarks.launch import Server, free_port, until
from geoquiz import load_atlas
from geoquiz.bundle import NOTEBOOKS
from geoquiz.widgets.colouring import class_of
from run import ROOT
from tests.browser.test_hosts import TOKEN, jupyter

ATLAS = load_atlas()
PARTS = """
import ipyleaflet, ipywidgets as w, geoquiz
from tests.sets import examples as e
atlas = geoquiz.load_atlas()
world, other = geoquiz.WorldMap(lit=["FR"]), geoquiz.WorldMap("US", values={"TX": 1, "OH": 2})
world.add(ipyleaflet.Marker(location=(48.857, 2.352)))
one = geoquiz.QuestionWidget(geoquiz.ask(atlas["PE"], "capital", 1)).add_class("one")
two = geoquiz.QuestionWidget(geoquiz.ask(atlas["CL"], "capital", 1), lang="fr").add_class("two")
quiz = geoquiz.QuizWidget([e.COASTS, e.YAOUNDE, e.PEAKS, e.MALTA], seed=1).add_class("quiz")
boards = [geoquiz.play("flags", players=["Ana", "Bo"], seed=7).add_class(f"b{n}") for n in (0, 1)]
said, clicks, closer = w.Label().add_class("said"), [], w.Button(description="Close them")
def tell(_=None):
    phases = [board.game.view()["phase"] for board in boards]
    said.value = f"{world.selected} {clicks[-1:]} {one.score} {two.is_over} {quiz.score} {phases}"
def note(type, coordinates, **_):
    if type == "mousedown":
        clicks.append([round(each / 5) * 5 for each in coordinates])
        tell()
world.on_interaction(note)
for each in (world, one, two, quiz, *boards):
    each.observe(tell, ["selected", "score", "is_over", "game"])
closer.on_click(lambda _: [each.close() for each in (one, other, boards[0])])
tabs = w.Tab([w.VBox([one, two]), world.add_class("world"), other, quiz, w.VBox(boards)])
tabs.titles = ["Ask", "World", "States", "Quiz", "Boards"]
w.VBox([w.HBox([closer, said]), tabs])
"""


def voila(home, notebook):
    arguments = ("voila", str(notebook), "--no-browser", f"--port={free_port()}")
    return Server(home, *arguments, settings={"PYTHONPATH": str(ROOT)})


def write_parts(path):
    kernel = {"kernelspec": {"name": "python3", "display_name": "Python 3", "language": "python"}}
    cells = [nbformat.v4.new_code_cell(f"import sys; sys.path.insert(0, {str(ROOT)!r}){PARTS}")]
    nbformat.write(nbformat.v4.new_notebook(cells=cells, metadata=kernel), path)
    return path


def fill_of(screen, selector):
    return screen.locator(selector).first.evaluate("(path) => getComputedStyle(path).fill")


def uses_every_part(screen, name):
    def tab(title):
        screen.get_by_role("tab", name=title, exact=True).click()

    screen.sees("Quelle est la capitale du Chili", ".two")
    assert screen.locator(".one").bounding_box()["height"] < 200
    screen.locator(".one h2").click()
    screen.keyboard.press("abcd"[screen.texts(".one .gq-option span").index("Lima")])
    screen.sees("1.0 False", ".said")
    screen.keyboard.type("abdd")  # late, and none of them for Jupyter or the other question
    screen.sees("Right", ".one")
    screen.picture(f"parts-{name}")

    tab("World")
    marker, france = (
        screen.locator(".world .leaflet-marker-icon"),
        f".world .gq-europe.{class_of(ATLAS['FR'])}",
    )
    screen.locator(france).first.wait_for()
    screen.wait_for_timeout(1500)  # it fits itself to the tab
    pin, land = marker.bounding_box(), screen.locator(france).first.bounding_box()
    x, y = pin["x"] + pin["width"] / 2, pin["y"] + pin["height"]
    assert 0.3 < (x - land["x"]) / land["width"] < 0.7 and 0 < y - land["y"] < land["height"] / 2
    assert fill_of(screen, france) == "rgb(217, 72, 15)"
    box = screen.locator(f".world .{class_of(ATLAS['DZ'])}").bounding_box()
    screen.mouse.click(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)
    screen.sees("DZ [[30, 0]]", ".said")
    screen.keyboard.press("ArrowLeft"), screen.keyboard.type("ab")  # and Jupyter adds no cell
    until(lambda: marker.bounding_box()["x"] > pin["x"] + 40, "the map to pan")
    tab("States")
    expect(screen.locator(".gq-map-key")).to_be_in_viewport(ratio=1)
    screen.picture(f"states-{name}")

    tab("Quiz")
    for label in ("Peru", "Chile", "Answer", "Next question"):
        screen.press(label)
    screen.locator(".quiz input").fill("yaounde")
    screen.keyboard.press("Enter")
    screen.sees(" 2.0 ", ".said")
    screen.enter()
    for label in ("Everest", "Mont Blanc", "K2", "Answer", "Next question"):
        screen.press(label)
    screen.locator(".quiz .gq-land").first.wait_for()
    assert Axe().run(screen.page, context=".quiz").violations_count == 0
    screen.press("I don’t know"), screen.press("See the score")
    screen.sees("2.33 out of 4", ".quiz")

    tab("Boards")
    screen.locator(".b1 button[data-slot]:enabled").first.click()
    screen.sees("['pick', 'answer']", ".said")
    screen.press("Close them")
    expect(screen.locator(".b0, .one, .gq-map-key")).to_have_count(0)
    screen.locator(".b1 .gq-option").first.click()
    expect(screen.locator(".said")).not_to_contain_text("'answer']")
    expect(screen.locator(".b1 .leaflet-overlay-pane path").first).to_be_attached()


def test_the_first_notebook_is_played_as_a_dashboard(window, home):
    with voila(home, NOTEBOOKS / "1-pick-a-flag.ipynb") as server:
        screen = window(server.address, size=(900, 880))
        screen.sees("Continents lit: 0", "#rendered_cells")
        africa = ".gq-world-map .gq-africa"
        before = fill_of(screen, africa)
        for lit, code in enumerate(["PE", "MA"], 1):
            screen.press(ATLAS[code].flag_description)
            expect(screen.locator(".gq-illustration")).to_have_attribute(
                "alt", ATLAS[code].flag_description
            )
            screen.press(ATLAS[code].name)
            screen.sees(f"Continents lit: {lit}", "#rendered_cells")
        assert fill_of(screen, africa) == "rgb(242, 161, 46)" != before
        screen.picture("pick-a-flag")
        assert Axe().run(screen.page, context=".gq-in-notebook").violations_count == 0


def test_several_of_each_part_share_a_page_in_stock_voila(window, home, tmp_path):
    with voila(home, write_parts(tmp_path / "parts.ipynb")) as server:
        screen = window(server.address, size=(1280, 900))
        uses_every_part(screen, "voila")
        # Voilà's own page asks a CDN for its icons.
        screen.troubles[:] = [each for each in screen.troubles if "fontawesome" not in each]


@pytest.mark.parametrize(
    ("app", "page", "theme"),
    [("jupyterlab", "lab/tree", "Dark"), ("notebook", "notebooks", "Light")],
)
def test_several_of_each_part_leave_jupyter_its_keys(window, home, app, page, theme):
    chosen = home / "jupyter_config_dir/lab/user-settings/@jupyterlab/apputils-extension"
    chosen.mkdir(parents=True)
    (chosen / "themes.jupyterlab-settings").write_text(f'{{"theme": "JupyterLab {theme}"}}')
    write_parts(home / "parts.ipynb")
    with jupyter(home, app) as server:
        address = f"{server.address}user/pupil/{page}/parts.ipynb?token={TOKEN}"
        screen = window(address, size=(1500, 1000))

        def has_run():  # Jupyter drops the keys until its kernel is up, and does not say when
            screen.locator(".jp-CodeCell .cm-content").click()
            screen.keyboard.press("Control+Enter")
            screen.wait_for_timeout(1000)
            return "[ ]" not in screen.locator(".jp-InputPrompt").inner_text()

        until(has_run, "the cell to run")
        uses_every_part(screen, app)
        expect(screen.locator(".jp-Cell")).to_have_count(1)
        screen.locator(".b1 .gq-status").click()
        screen.keyboard.press("Shift+Enter")
        expect(screen.locator(".jp-Cell")).to_have_count(2)
