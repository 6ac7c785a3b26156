// The locator on the back of a card: the light map, held still around one country.

import { createElement, type VNode } from "preact";
import type { Frame, Position } from "./lands.ts";
import type { Layer } from "./layer.ts";
import { type HasMaps, Picker } from "./picker.ts";
import { degreesBetween } from "./projection.ts";

const LEAST_RADIUS = 5;
const LANDMARKS = 3;
const RINGED_BELOW = 1.2; // degrees of radius

interface Located {
  code: string;
  frame: Frame;
  position: Position | null;
}

/** An atoll is framed widely enough to take in a few other lands, by which to place it. */
function toLandmarks({ shapes }: Layer, { code, frame: [lat, lon, size] }: Located): number {
  const gaps = shapes
    .filter((shape) => shape.code && shape.code !== code)
    .map(({ rings }) => rings.flatMap(({ positions }) => positions.filter((_, index) => index % 8 === 0)))
    .map((sample) => Math.min(...sample.map((position) => degreesBetween([lat, lon], position))));
  return gaps.sort((a, b) => a - b)[size < 1.2 ? LANDMARKS - 1 : 0] ?? 0;
}

export function locator(app: HasMaps, located: Located, label: string): VNode {
  const [lat, lon, size] = located.frame;
  function frame(world: Layer): Frame {
    const landmarks = size < 3 ? 1.15 * toLandmarks(world, located) : 0;
    return [lat, lon, Math.min(60, Math.max(1.2 * size, LEAST_RADIUS, landmarks))];
  }
  const position: Position = located.position ?? [lat, lon];
  const ring = size < RINGED_BELOW ? [{ position, right: true }] : [];
  const pins = [...ring, ...(located.position ? [{ position, hit: true }] : [])];
  const options = { frame, lit: [located.code], pins, isStill: true };
  return createElement(Picker, { key: located.code, maps: app.map, options, label }) as VNode;
}
