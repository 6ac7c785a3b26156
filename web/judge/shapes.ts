// How far a point on the Earth is from another, or from a shape.

import { holds, nearestOn, type Point, type Position } from "../map/lands.ts";
import type { Outline } from "../protocol.ts";

const RADIANS = Math.PI / 180;
const KM_A_DEGREE = 6371 * RADIANS;
// A long straight edge, such as the 49th parallel, is a curve once projected.
const LONGEST_EDGE = 0.5;

export interface Shape extends Omit<Outline, "rings"> {
  /** In longitude and latitude. */
  rings: Point[][];
}

export interface Near {
  shape: Shape;
  km: number;
}

export const wrapped = (degrees: number) => ((((degrees + 180) % 360) + 360) % 360) - 180;

/** Returns where it lies from the centre, in kilometres east and north. */
function seenFrom([centreLat, centreLon]: Position, [lon, lat]: Point): Point {
  const { sin, cos, atan2, hypot } = Math;
  const [from, to, turn] = [centreLat * RADIANS, lat * RADIANS, (lon - centreLon) * RADIANS];
  const [east, north] = [cos(to) * sin(turn), cos(from) * sin(to) - sin(from) * cos(to) * cos(turn)];
  const away = atan2(hypot(east, north), sin(from) * sin(to) + cos(from) * cos(to) * cos(turn)) / RADIANS;
  return [away * KM_A_DEGREE * cos(atan2(north, east)), away * KM_A_DEGREE * sin(atan2(north, east))];
}

export const kmBetween = (from: Position, [lat, lon]: Position) => Math.hypot(...seenFrom(from, [lon, lat]));

export function shapeOf(outline: Outline, scale: number): Shape {
  const rings = outline.rings.map((steps) => {
    const points: Point[] = [];
    for (let [at, x, y] = [0, 0, 0]; at < steps.length; at += 2) {
      const [dx = 0, dy = 0] = steps.slice(at, at + 2);
      const pieces = at ? Math.ceil(Math.hypot(dx, dy) / scale / LONGEST_EDGE) : 1;
      for (let n = 1; n <= pieces; n++)
        points.push([(x + (dx * n) / pieces) / scale, (y + (dy * n) / pieces) / scale]);
      [x, y] = [x + dx, y + dy];
    }
    return points;
  });
  return { ...outline, rings };
}

export function kmTo({ form, rings }: Shape, point: Position): number {
  if (form === "area" && holds(rings, [wrapped(point[1]), point[0]])) return 0;
  const flat = rings.map((ring) => ring.map((each) => seenFrom(point, each)));
  return Math.hypot(...(nearestOn(flat, [0, 0]) ?? [Infinity]));
}

/** The nearest first, and otherwise in their order. */
export function within(shapes: Shape[], most: number, point: Position): Near[] {
  const isLevel = ([, lat]: Point) => Math.abs(lat - point[0]) <= most / KM_A_DEGREE + LONGEST_EDGE;
  return shapes
    .filter(({ rings }) => rings.some((ring) => ring.some(isLevel)))
    .map((shape) => ({ shape, km: kmTo(shape, point) }))
    .filter(({ km }) => km <= most)
    .sort((a, b) => a.km - b.km);
}
