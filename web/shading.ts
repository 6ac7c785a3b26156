// A map in shades, with its legend.

import { h, when } from "./dom.ts";
import type { Frame } from "./map/lands.ts";
import type { MapOptions } from "./map/light-map.ts";
import { picker } from "./map/picker.ts";
import type { Screen } from "./screen.ts";
import { select } from "./select.ts";
import { t } from "./words.js";

interface Shading {
  /** Each shape's index among the labels. Any other is grey. */
  shades: Record<string, number>;
  labels: string[];
  palette: string;
  none?: string;
}

/** What is known of the places of one map. */
export interface OfOneMap<Value> {
  key: string;
  title: string;
  map: string | null;
  layers: string[];
  values: Record<string, Value>;
  around: Frame[];
}

type Page = Screen<unknown, { shaded: string }>;

export function shadedMap(app: Page, key: string, shading: Shading, options: MapOptions = {}) {
  const { shades, labels, palette, none = t("No figure") } = shading;
  const colour = (shade: number) =>
    `var(--gq-${palette}-${Math.round((shade * 4) / Math.max(1, labels.length - 1))})`;
  const fills = Object.fromEntries(Object.entries(shades).map(([shape, shade]) => [shape, colour(shade)]));
  const entry = (label: string, fill: string) =>
    h("li", null, h("i", { style: `background:${fill}` }), label);
  return h(
    "div.shaded",
    { class: when({ layered: !options.onWorld && options.layers?.length }) },
    h("div.pointing", null, picker(app, key, { ...options, fills })),
    h(
      "ul.key",
      { "aria-label": t("Legend") },
      labels.map((label, shade) => entry(label, colour(shade))),
      entry(none, "var(--gq-unshaded)"),
    ),
  );
}

export function chosenMap<Value>(app: Page, maps: OfOneMap<Value>[]): OfOneMap<Value> {
  const empty = { key: "countries", title: "", map: "world", layers: [], values: {}, around: [] };
  return maps.find(({ key }) => key === app.local.shaded) ?? maps[0] ?? empty;
}

export function mapSelect(app: Page, maps: OfOneMap<unknown>[]) {
  const entries = maps.map(({ key, title }): [string, string] => [key, title]);
  return (
    maps.length > 1 && select(t("Map"), chosenMap(app, maps).key, entries, (shaded) => app.set({ shaded }))
  );
}
