// The locator on the back of a card: the light map, held still around one country.

import { createElement, type VNode } from "preact";
import { sampled } from "./drawing.ts";
import type { Frame, Position, World } from "./lands.ts";
import type { MapOptions } from "./light-map.ts";
import { type HasMaps, Picker } from "./picker.ts";
import { degreesBetween, offSheet } from "./projection.ts";

const LEAST_RADIUS = 5;
const LANDMARKS = 3;
const RINGED_BELOW = 1 / 8; // of the radius in view

interface Located {
  code: string;
  frame: Frame;
  position: Position | null;
}

/** An atoll is framed widely enough to take in a few other lands, by which to place it. */
function toLandmarks({ shapes }: World, { code, frame: [lat, lon, size] }: Located): number {
  const gaps = shapes
    .filter((shape) => shape.code && shape.code !== code)
    .map(({ rings }) =>
      Math.min(...rings.flatMap(sampled).map((point) => degreesBetween([lat, lon], offSheet(point)))),
    );
  return gaps.sort((a, b) => a - b)[size < 1.2 ? LANDMARKS - 1 : 0] ?? 0;
}

export function locator(app: HasMaps, located: Located, label: string): VNode {
  function options(world: World): MapOptions {
    const [lat, lon, size] = located.frame;
    const radius = Math.max(1.2 * size, LEAST_RADIUS, size < 3 ? 1.15 * toLandmarks(world, located) : 0);
    const position: Position = located.position ?? [lat, lon];
    const ring = size < RINGED_BELOW * radius ? [{ position, right: true }] : [];
    const pins = [...ring, ...(located.position ? [{ position, hit: true }] : [])];
    return { frame: [lat, lon, Math.min(60, radius)], lit: [located.code], pins, isStill: true };
  }
  return createElement(Picker, { key: located.code, maps: app.map, options, label }) as VNode;
}
