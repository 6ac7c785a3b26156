// How the light map flattens the Earth: Equal Earth for the world, and around its centre for a region.

import { HALF, project, RADIANS, unproject } from "../globe.js";
import type { DrawnLayout } from "../protocol.ts";
import type { Frame, Point, Position } from "./lands.ts";

/** Of the globe on the world's canvas, and of the opening view on any other. */
const RADIUS = 100;
const WIDEST_REGION = 65;
// Farther round the globe, shapes smear along the rim.
const HORIZON = 125;

export interface Projection {
  /** Null for what lies over the horizon. */
  point(position: Position): Point | null;
  position(point: Point): Position | null;
  unitsADegree: number;
  insets: Inset[];
  /** Half the width and height of what is first in view, and of all there is. */
  opening: Point;
  extent: Point;
}

export interface Inset {
  projection: Projection;
  /** Its middle, and half its side. */
  box: [number, number, number];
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
  const [[x, y, z], other] = [vector(a), vector(b)];
  return (2 * Math.asin(Math.min(1, Math.hypot(x - other[0], y - other[1], z - other[2]) / 2))) / RADIANS;
}

const onCanvas = (position: Position) => project(position) as Point;
const offCanvas = (point: Point) => unproject(point) as Position;

export const WORLD: Projection = {
  point: onCanvas,
  position(point) {
    const position = offCanvas(point);
    return Math.abs(position[1]) <= 180 && Math.abs(point[1]) <= HALF.y ? position : null;
  },
  unitsADegree: RADIUS * RADIANS,
  insets: [],
  // Antarctica and the far Pacific may be cut, so that the rest is larger.
  opening: [HALF.x, HALF.x / 2.26],
  extent: [HALF.x, HALF.y],
};

/** Azimuthal equidistant, so that Fiji stays in one piece and Norway keeps its shape. */
function around([lat, lon]: Frame, unitsADegree: number, [left, up]: Point = [0, 0]): Projection {
  const [centre, east, north] = [vector([lat, lon]), vector([0, lon + 90]), vector([lat + 90, lon])];
  const unitsARadian = unitsADegree / RADIANS;
  function point(position: Position): Point | null {
    const at = vector(position);
    const [x, y] = [dot(east, at), dot(north, at)];
    const sine = Math.hypot(x, y);
    const angle = Math.atan2(sine, dot(centre, at));
    const stretch = unitsARadian * (sine ? angle / sine : 1);
    return angle > HORIZON * RADIANS ? null : [stretch * x + left, stretch * y + up];
  }
  function position(point: Point): Position | null {
    const [x, y] = [point[0] - left, point[1] - up];
    const [length, angle] = [Math.hypot(x, y), Math.hypot(x, y) / unitsARadian];
    const [inward, outward] = [Math.cos(angle), Math.sin(angle) / (length || 1)];
    const along = (axis: 0 | 1 | 2) => inward * centre[axis] + outward * (x * east[axis] + y * north[axis]);
    return angle > HORIZON * RADIANS ? null : positionOf([along(0), along(1), along(2)]);
  }
  const far = HORIZON * unitsADegree;
  return { point, position, unitsADegree, insets: [], opening: [RADIUS, RADIUS], extent: [far, far] };
}

export function projectionFor(frame?: Frame | null): Projection {
  return frame && frame[2] <= WIDEST_REGION ? around(frame, RADIUS / frame[2]) : WORLD;
}

/** A map's own view, with its far-off places in squares beside the rest. */
export function projectionOf({ frame, view: [west, south, east, north], insets }: DrawnLayout): Projection {
  const units = RADIUS / frame[2];
  const shifted = (x: number, y: number): Point => [
    (x - (west + east) / 2) * units,
    (y - (south + north) / 2) * units,
  ];
  const opening = shifted(east, north);
  return {
    ...around(frame, units, shifted(0, 0)),
    opening,
    extent: [1.3 * opening[0], 1.3 * opening[1]],
    insets: insets.map(({ frame: own, box: [x, y, half] }) => ({
      projection: around(own, (half * units) / own[2], shifted(x, y)),
      box: [...shifted(x, y), half * units],
    })),
  };
}

const isIn = ({ box: [x, y, half] }: Inset, point: Point | null) =>
  point && Math.max(Math.abs(point[0] - x), Math.abs(point[1] - y)) <= half;

export const insetAt = ({ insets }: Projection, point: Point) => insets.find((each) => isIn(each, point));

/** Where a position is shown: in an inset, if one holds it and the map itself does not. */
export function shownAt(projection: Projection, position: Position): Point | null {
  const [point, [across, up]] = [projection.point(position), projection.opening];
  if (point && Math.abs(point[0]) <= across && Math.abs(point[1]) <= up) return point;
  const inset = projection.insets.find((each) => isIn(each, each.projection.point(position)));
  return inset ? inset.projection.point(position) : point;
}

/** Returns a frame that holds them all, with a margin. */
export function frameAround(places: (Position | Frame)[], leastRadius = 12): Frame | null {
  if (!places.length) return null;
  const positions = places.map(([lat, lon]): Position => [lat, lon]);
  const vectors = positions.map(vector);
  const middle = (axis: 0 | 1 | 2) => {
    const values = vectors.map((each) => each[axis]);
    return (Math.min(...values) + Math.max(...values)) / 2;
  };
  const centre = positionOf([middle(0), middle(1), middle(2)]);
  const farthest = Math.max(
    ...places.map(([lat, lon, size = 0]) => degreesBetween(centre, [lat, lon]) + size),
  );
  return [...centre, Math.max(leastRadius, 1.25 * farthest + 2)];
}
