// How the light map flattens the Earth: Equal Earth for the world, and around its centre for a region.

import { HALF, project, RADIANS, unproject } from "../globe.js";
import type { Frame, Point, Position } from "./lands.ts";

/** Both draw a globe of this radius. */
export const RADIUS = 100;
const WIDEST_REGION = 65;
// Farther round the globe, shapes smear along the rim.
const HORIZON = 125;

export interface Projection {
  /** Null for what lies over the horizon. */
  point(position: Position): Point | null;
  position(point: Point): Position | null;
  /** From the atlas's sheet. */
  redraw(point: Point): Point | null;
  /** Half the width and height of what is first in view, and of all there is. */
  opening: Point;
  extent: Point;
}

type Vector = [number, number, number];

const dot = (a: Vector, b: Vector) => a[0] * b[0] + a[1] * b[1] + a[2] * b[2];

function vector([lat, lon]: Position): Vector {
  const across = Math.cos(lat * RADIANS);
  return [across * Math.cos(lon * RADIANS), across * Math.sin(lon * RADIANS), Math.sin(lat * RADIANS)];
}

function positionOf([x, y, z]: Vector): Position {
  return [Math.atan2(z, Math.hypot(x, y)) / RADIANS, Math.atan2(y, x) / RADIANS];
}

export function degreesBetween(a: Position, b: Position): number {
  return Math.acos(Math.max(-1, Math.min(1, dot(vector(a), vector(b))))) / RADIANS;
}

export const onSheet = (position: Position) => project(position) as Point;
export const offSheet = (point: Point) => unproject(point) as Position;

export const WORLD: Projection = {
  point: onSheet,
  position(point) {
    const position = offSheet(point);
    return Math.abs(position[1]) <= 180 && Math.abs(point[1]) <= HALF.y ? position : null;
  },
  redraw: (point) => point,
  // Antarctica and the far Pacific may be cut, so that the rest is larger.
  opening: [HALF.x, HALF.x / 2.26],
  extent: [HALF.x, HALF.y],
};

/** Azimuthal equidistant, so that Fiji stays in one piece and Norway keeps its shape. */
function around([lat, lon, degrees]: Frame): Projection {
  const [centre, east, north] = [vector([lat, lon]), vector([0, lon + 90]), vector([lat + 90, lon])];
  function point(position: Position): Point | null {
    const at = vector(position);
    const angle = Math.acos(Math.max(-1, Math.min(1, dot(centre, at))));
    const stretch = RADIUS * (angle ? angle / Math.sin(angle) : 1);
    return angle > HORIZON * RADIANS ? null : [stretch * dot(east, at), stretch * dot(north, at)];
  }
  function position([x, y]: Point): Position | null {
    const length = Math.hypot(x, y);
    const [inward, outward] = [Math.cos(length / RADIUS), Math.sin(length / RADIUS) / (length || 1)];
    const along = (axis: 0 | 1 | 2) => inward * centre[axis] + outward * (x * east[axis] + y * north[axis]);
    return length > RADIUS * HORIZON * RADIANS ? null : positionOf([along(0), along(1), along(2)]);
  }
  const [near, far] = [RADIUS * degrees * RADIANS, RADIUS * HORIZON * RADIANS];
  return { point, position, redraw: (at) => point(offSheet(at)), opening: [near, near], extent: [far, far] };
}

export function projectionFor(frame?: Frame | null): Projection {
  return frame && frame[2] <= WIDEST_REGION ? around(frame) : WORLD;
}

/** Returns a frame that holds them all, with a margin. */
export function frameAround(positions: Position[], leastRadius = 12): Frame | null {
  if (!positions.length) return null;
  const vectors = positions.map(vector);
  const middle = (axis: 0 | 1 | 2) => {
    const values = vectors.map((each) => each[axis]);
    return (Math.min(...values) + Math.max(...values)) / 2;
  };
  const centre = positionOf([middle(0), middle(1), middle(2)]);
  const farthest = Math.max(...positions.map((each) => degreesBetween(centre, each)));
  return [...centre, Math.max(leastRadius, 1.25 * farthest + 2)];
}
