// Puts the light map on a screen. A phone fetches it when a question first needs it.

import { createElement, type VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { h } from "../dom.ts";
import { iconButton } from "../parts.js";
import { numbering, t } from "../words.js";
import type { Source } from "./canvas.ts";
import type { LightMap, MapOptions } from "./light-map.ts";

const TURNING_MS = 60;

export interface MapKit {
  LightMap: typeof LightMap;
  source: Source;
}

export interface HasMaps {
  map: { kit(): Promise<MapKit> };
}

interface Props {
  maps: HasMaps["map"];
  options: MapOptions;
  /** Of a map that cannot be moved. */
  label?: string;
}

export function Picker({ maps, options, label }: Props): VNode {
  const [box, map, latest] = [
    useRef<HTMLElement | null>(null),
    useRef<LightMap | null>(null),
    useRef(options),
  ];
  latest.current = options;
  useLayoutEffect(() => {
    // A card starts to turn first: the side with its locator is not in sight yet.
    const turning = label && new Promise((resolve) => setTimeout(resolve, TURNING_MS));
    const wording = { compass: t("N S E W"), number: numbering() };
    Promise.all([maps.kit(), turning]).then(([{ LightMap, source }]) => {
      if (box.current) map.current = new LightMap(box.current, source, wording, latest.current);
    });
    return () => map.current?.close();
  }, []);
  useLayoutEffect(() => map.current?.show(options));
  if (label) return h("div.locator", { ref: box, role: "img", "aria-label": label });
  const help = t("Map. Arrows move it, plus and minus zoom, and Enter picks the middle.");
  const zoomButton = (icon: string, name: string, factor: number) =>
    iconButton(icon, name, null, { onclick: () => map.current?.zoomBy(factor) });
  return h(
    "div.picker",
    null,
    h("div.porthole", { ref: box, tabindex: 0, role: "application", "aria-label": help }),
    h("div.zoom", null, zoomButton("plus", t("Zoom in"), 2), zoomButton("minus", t("Zoom out"), 0.5)),
  );
}

/** A changed `key` opens it afresh. */
export function picker(app: HasMaps, key: string, options: MapOptions): VNode {
  return createElement(Picker, { key, maps: app.map, options }) as VNode;
}
