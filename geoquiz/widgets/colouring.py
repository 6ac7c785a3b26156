"""The few rules that colour one WorldMap, and its legend. No geometry goes with them."""

from collections.abc import Iterable
from html import escape

from geoquiz.locale import Catalogue
from geoquiz.maps import Place
from geoquiz.widgets.choropleth import Choropleth

PLACE = "gq-at-"
LIT_PLACE = "--lit:var(--gq-lit-line);--edge:var(--gq-ink);--weight:1.8"
LIT_CONTINENT = "--lit:var(--gq-hue);--edge:var(--gq-hue-dark);--weight:0.9"
SELECTED = "--edge:var(--gq-ink);--weight:2.5"


def class_of(place: Place) -> str:
    return PLACE + place.mark


def stylesheet(scope: str, shaded: Choropleth, lit: Iterable[str], selected: Place | None) -> str:
    """Each rule sets a variable, and web/widgets/world-map.css says what that does to a shape."""
    rules: dict[tuple[bool, str], list[str]] = {}
    set_on = [(name, f"--shade:{colour}") for name, colour in shaded.fills.items()]
    for name in lit:
        set_on.append(
            (name, LIT_PLACE if name.startswith(PLACE) or shaded.legend else LIT_CONTINENT)
        )
    set_on += [(class_of(selected), SELECTED)] if selected else []
    for name, rule in set_on:
        rules.setdefault((name.startswith(PLACE), rule), []).append(name)
    # A country's rule comes after its continent's, and so overrules it.
    ordered = sorted(rules, key=lambda key: key[0])
    texts = [f".{scope} :is(.{',.'.join(rules[key])}){{{key[1]}}}" for key in ordered]
    texts += [f".{scope}{{--unshaded:var(--gq-unshaded)}}"] * bool(shaded.legend)
    return f"<style>{''.join(texts)}</style>"


def legend(shaded: Choropleth, selected: Place | None, words: Catalogue) -> str:
    """A place is named only beside its figure, since the map may be asking for that name."""
    if not shaded.legend:
        return ""
    none = words.t("No figure")
    entries = "".join(
        f'<li><i style="background:{colour}"></i>{escape(label)}</li>'
        for colour, label in (*shaded.legend, ("var(--gq-unshaded)", none))
    )
    told = ""
    if selected:
        own = shaded.figures.get(class_of(selected))
        figure = own or shaded.figures.get(f"gq-{selected.parent}", none)
        told = f"<b>{escape(selected.name)}</b> {escape(figure)}"
    return (
        f'<div class="gq-map-key tex2jax_ignore mathjax_ignore"><b>{escape(shaded.title)}</b>'
        f'<ul aria-label="{escape(words.t("Legend"))}">{entries}</ul>'
        f'<p role="status">{told}</p></div>'
    )
