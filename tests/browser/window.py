"""A browser window on geoquiz, used as a person would use it."""

import os
import re
from pathlib import Path

from axe_playwright_python.base import AXE_SCRIPT, AxeResults
from playwright.sync_api import expect

PROJECTOR, OLD_PROJECTOR, PHONE = (1280, 720), (1024, 768), (390, 844)
PATIENCE_MS = int(os.environ.get("GEOQUIZ_PATIENCE", 60)) * 1000

expect.set_options(timeout=PATIENCE_MS)

# Whatever is cut off, or makes a board scroll.
OVERFLOWING = """(wide) => [...document.querySelectorAll(
  ".gq-room, .gq-panel, .gq-option, .gq-button, .gq-bar, .gq-dialog[open], .gq-paper")]
  .filter((e) => e.scrollWidth > e.clientWidth + 2
    || (wide && e.scrollHeight > e.clientHeight + 4 && document.querySelector(".gq-table")))
  .map((e) => `${e.className}: ${e.innerText.slice(0, 40)}`)"""

CLIPPED = """(all) => all
  .filter((e) => e.scrollWidth > e.clientWidth + 1 || e.scrollHeight > e.clientHeight + 2)
  .map((e) => e.innerText)"""

SMALL = """(least) => [...document.querySelectorAll(".gq-table *")]
  .filter((e) => e.checkVisibility({ opacityProperty: true, visibilityProperty: true })
    && [...e.childNodes].some((node) => node.nodeType === 3 && node.data.trim())
    && parseFloat(getComputedStyle(e).fontSize) < least - 0.01)
  .map((e) => `${e.className}: ${e.textContent.slice(0, 30)}`)"""

# The rest of axe-core's report is large, and slow to bring out of the browser.
VIOLATIONS = """axe.run({ resultTypes: ["violations"] })
  .then(({ violations }) => ({ violations }))"""

# A test means every press, so it need not wait for the guard against stray ones to pass.
UNHURRIED = """addEventListener("DOMContentLoaded", () => document.head.insertAdjacentHTML(
  "beforeend", "<style>.gq-ghosts { display: none }</style>"))"""


class Window:
    def __init__(self, browser, size=PROJECTOR, locale="en-GB", hurried=False, **options):
        """A `hurried` window presses just as fast as its test does, and may be ignored for it."""
        self.size, self.troubles, self.is_phone = size, [], options.get("is_mobile")
        viewport = {"width": size[0], "height": size[1]}
        options = {"reduced_motion": "reduce", **options}
        self.page = browser.new_context(viewport=viewport, locale=locale, **options).new_page()
        if not hurried:
            self.page.add_init_script(UNHURRIED)
        self.page.set_default_timeout(PATIENCE_MS)
        self.page.on("pageerror", self._note_error)
        self.page.on("request", self._note_request)

    def _note_error(self, error):
        # Voilà and JupyterLab have failures of their own. Our modules are the ones in blobs.
        if "blob:" in (error.stack or "blob:") or self.is_phone:
            self.troubles.append(error.stack or error.message)

    def _note_request(self, request):
        if not re.match(r"(blob:)?http://127\.0\.0\.1:|(blob:)?file:|blob:null|data:", request.url):
            self.troubles.append(f"asked another host for {request.url}")

    def __getattr__(self, name):
        return getattr(self.page, name)

    def go(self, address):
        self.page.goto(address)
        return self

    def close(self):
        self.page.goto("about:blank")  # so that the page says goodbye to its kernel
        self.page.context.close()

    def press(self, name, exact=True):
        self.page.get_by_role("button", name=name, exact=exact).first.click()

    def enter(self):
        """Presses Enter, once a button that has only just been given the focus will take it."""
        self.page.wait_for_timeout(650)
        self.page.keyboard.press("Enter")

    def sees(self, text, where=".gq"):
        expect(self.page.locator(where).first).to_contain_text(text)

    def texts(self, selector):
        self.page.locator(selector).first.wait_for()
        return self.page.locator(selector).all_inner_texts()

    def clipped(self, selector):
        return self.page.locator(selector).evaluate_all(CLIPPED)

    def smaller_than(self, pixels):
        """The board's texts that are."""
        return self.page.evaluate(SMALL, pixels)

    def picture(self, name):
        """With GEOQUIZ_SHOTS set, a screenshot goes to that folder."""
        if folder := os.environ.get("GEOQUIZ_SHOTS"):
            self.page.wait_for_timeout(500)
            self.page.screenshot(path=Path(folder) / f"{name}-{self.size[0]}.png")

    def check(self, name):
        """The screen fits, and axe-core finds nothing."""
        self.picture(name)
        assert self.page.evaluate(OVERFLOWING, self.size[0] > 760) == [], name
        if not self.page.evaluate("'axe' in window"):
            self.page.evaluate(AXE_SCRIPT)
        results = AxeResults(self.page.evaluate(VIOLATIONS))
        assert results.violations_count == 0, f"{name}: {results.generate_report()[:900]}"
