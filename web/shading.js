// The world in shades, with its legend.

import { h } from "./dom.ts";
import { picker } from "./map/picker.ts";
import { t } from "./words.js";

/** `shades` gives each country a place among the `labels`. Any other is grey. */
export function shadedMap(app, key, { shades, labels, palette, none = t("No figure") }, options = {}) {
  const colours = labels.map((_, shade) => `var(--gq-${palette}-${Math.round((shade * 4) / Math.max(1, labels.length - 1))})`);
  const fills = Object.fromEntries(Object.entries(shades).map(([code, shade]) => [code, colours[shade]]));
  const entry = (label, colour) => h("li", null, h("i", { style: `background:${colour}` }), label);
  return h("div.shaded", null,
    h("div.pointing", null, picker(app, key, { ...options, fills })),
    h("ul.key", { "aria-label": t("Legend") }, labels.map((label, shade) => entry(label, colours[shade])), entry(none, "var(--gq-unshaded)")));
}
