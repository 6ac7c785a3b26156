// A map's drawing, fetched once and unpacked.

import type { Drawing, DrawnShape } from "../protocol.ts";
import type { Position } from "./lands.ts";
import { degreesBetween } from "./projection.ts";

export const DETAIL = "+detail";
const SAMPLED = 12;

export type Fetch = (key: string) => Promise<Drawing | null>;

export interface Ring {
  positions: Position[];
  /** Degrees from its first position to its farthest, or a little more. */
  reach: number;
}

export interface Shape extends Omit<DrawnShape, "rings"> {
  rings: Ring[];
}

export interface Layer extends Omit<Drawing, "shapes"> {
  key: string;
  shapes: Shape[];
}

function ringOf(steps: number[], scale: number): Ring {
  const positions: Position[] = [];
  for (let [index, lon, lat] = [0, 0, 0]; index < steps.length; index += 2) {
    lon += steps[index] ?? 0;
    lat += steps[index + 1] ?? 0;
    positions.push([lat / scale, lon / scale]);
  }
  const [first = [0, 0] as Position] = positions;
  const every = Math.ceil(positions.length / SAMPLED);
  const sample = positions.filter((_, index) => index % every === every - 1);
  return { positions, reach: 1.3 * Math.max(0, ...sample.map((each) => degreesBetween(first, each))) };
}

const layers = new Map<string, Promise<Layer | null>>();

export function layerOf(key: string, fetch: Fetch): Promise<Layer | null> {
  async function unpacked(): Promise<Layer | null> {
    const drawing = await fetch(key);
    if (!drawing) {
      layers.delete(key);
      return null;
    }
    const rings = (shape: DrawnShape) => shape.rings.map((steps) => ringOf(steps, drawing.scale));
    return { ...drawing, key, shapes: drawing.shapes.map((shape) => ({ ...shape, rings: rings(shape) })) };
  }
  // The widget that asked first may close before it is answered.
  const asked = layers.get(key);
  if (asked) return asked.then((layer) => layer ?? layerOf(key, fetch));
  const layer = unpacked();
  layers.set(key, layer);
  return layer;
}

/** Returns it with the finer drawing's shapes. That of a map's places lacks what lies around them. */
export function inDetail(first: Layer, finer: Layer): Layer {
  const isWhole = finer.shapes.some((shape) => !shape.mark);
  const around = isWhole ? [] : first.shapes.filter((shape) => !shape.mark);
  return { ...first, shapes: [...around, ...finer.shapes] };
}
