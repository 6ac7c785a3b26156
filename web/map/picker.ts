// Puts the light map on a screen. A phone fetches it when a question first needs it.

import { createElement, type VNode } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { h } from "../dom.ts";
import { iconButton } from "../parts.js";
import { number, numbering, t } from "../words.js";
import type { Source } from "./canvas.ts";
import type { LightMap, MapOptions } from "./light-map.ts";
import type { Stop, Why } from "./stops.ts";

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

/** Says what a blank map shows of a place, and not its name. */
export function described(stop: Partial<Stop> | null, why?: Why): string {
  if (!stop?.position) return t("There is no place that way.");
  const [lat, lon] = stop.position.map((each) => number(Math.abs(each), { maximumFractionDigits: 1 }));
  const continents = {
    africa: t("Africa"),
    asia: t("Asia"),
    europe: t("Europe"),
    "north-america": t("North America"),
    "south-america": t("South America"),
    oceania: t("Oceania"),
  };
  const said = [
    why === "marked" && t("The marked place"),
    why === "chosen" && t("Chosen"),
    Object.entries(continents).find(([key]) => stop.classes?.includes(`gq-${key}`))?.[1],
    stop.position[0] < 0 ? t("{degrees}° south", { degrees: lat }) : t("{degrees}° north", { degrees: lat }),
    stop.position[1] < 0 ? t("{degrees}° west", { degrees: lon }) : t("{degrees}° east", { degrees: lon }),
    stop.km && t("about {km} km from end to end", { km: number(stop.km) }),
  ];
  return said.filter(Boolean).join(", ");
}

export function Picker({ maps, options, label }: Props): VNode {
  const [box, map, latest] = [
    useRef<HTMLElement | null>(null),
    useRef<LightMap | null>(null),
    useRef(options),
  ];
  const [told, setTold] = useState("");
  const wording = { compass: t("N S E W"), number: numbering() };
  latest.current = { ...options, onmove: (stop, why) => setTold(described(stop, why)) };
  useLayoutEffect(() => {
    // A card starts to turn first: the side with its locator is not in sight yet.
    const turning = label && new Promise((resolve) => setTimeout(resolve, TURNING_MS));
    Promise.all([maps.kit(), turning]).then(([{ LightMap, source }]) => {
      if (box.current) map.current = new LightMap(box.current, source, wording, latest.current);
    });
    return () => map.current?.close();
  }, []);
  useLayoutEffect(() => map.current?.show(latest.current));
  if (label) return h("div.locator", { ref: box, role: "img", "aria-label": label });
  const help = [
    t("Map. Arrows move it, plus and minus zoom, and Enter picks the middle."),
    t("Shift with an arrow, Page Up or Page Down goes from place to place."),
  ].join(" ");
  const zoomButton = (icon: string, name: string, factor: number) =>
    iconButton(icon, name, null, { onclick: () => map.current?.zoomBy(factor) });
  return h(
    "div.picker",
    null,
    h("div.porthole", { ref: box, tabindex: 0, role: "application", "aria-label": help }),
    h("div.zoom", null, zoomButton("plus", t("Zoom in"), 2), zoomButton("minus", t("Zoom out"), 0.5)),
    h("p.unseen", { "aria-live": "polite" }, told),
  );
}

/** A changed `key` opens it afresh. */
export function picker(app: HasMaps, key: string, options: MapOptions): VNode {
  return createElement(Picker, { key, maps: app.map, options }) as VNode;
}
