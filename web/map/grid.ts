// The light map's lines of latitude and longitude, their names, and its scale bar.

import { flattened, pathOf, span } from "./drawing.ts";
import type { Point, Position } from "./lands.ts";
import { degreesBetween, type Projection, WORLD } from "./projection.ts";

const STEPS = [0.002, 0.005, 0.01, 0.02, 0.05, 0.1, 0.2, 0.5, 1, 2, 5, 10, 15, 30];
const CIRCLES = [-66.56, -23.44, 0, 23.44, 66.56];
const LEAST_PIXELS = 40; // between two lines
const [LETTER_PIXELS, LINE_PIXELS] = [7.5, 22];
const SAMPLES = 90;
const BAR_PIXELS = 110;
const KM_A_DEGREE = 111.195;

/** The canvas as it is seen just now. */
export interface Seen {
  projection: Projection;
  size: Point;
  pixelOf(point: Point): Point;
  pointOf(pixel: Point): Point;
  pixelsADegree: number;
}

export interface Wording {
  /** The letters for north, south, east and west. */
  compass: string;
  number(value: number): string;
}

function range(from: number, to: number, step: number): number[] {
  const first = Math.ceil(from / step);
  return Array.from({ length: Math.max(0, Math.floor(to / step) - first + 1) }, (_, n) => (first + n) * step);
}

function name(value: number, axis: number, { compass, number }: Wording): string {
  const degrees = Number((axis ? ((value + 540) % 360) - 180 : value).toFixed(3));
  const side = degrees % 180 ? compass.split(" ")[2 * axis + Number(degrees < 0)] : "";
  return `${number(Math.abs(degrees))}°${side}`;
}

export function grid(seen: Seen, wording: Wording): { paths: SVGPathElement[]; names: HTMLElement[] } {
  const { projection, size, pixelsADegree } = seen;
  const [lat, lon] = projection.position(seen.pointOf([size[0] / 2, size[1] / 2])) ?? [0, 0];
  const least = LEAST_PIXELS * (projection === WORLD || Math.min(...size) < 400 ? 1 : 2);
  const step = STEPS.find((each) => each * pixelsADegree >= least) ?? 30;
  const up = (0.7 * Math.hypot(...size)) / pixelsADegree;
  const [south, north] = [Math.max(-90, lat - up), Math.min(90, lat + up)];
  const across = Math.min(180, up / Math.cos((Math.max(-south, north) * Math.PI) / 180));
  const [west, east] =
    projection === WORLD
      ? [Math.max(-180, lon - 2 * across), Math.min(180, lon + 2 * across)]
      : [lon - across, lon + across];
  const along = (from: number, to: number) =>
    Array.from({ length: SAMPLES + 1 }, (_, n) => from + ((to - from) * n) / SAMPLES);
  const line = (value: number, axis: number) => {
    const positions = axis
      ? along(south, north).map((each): Position => [each, value])
      : along(west, east).map((each): Position => [value, each]);
    return flattened(positions, projection, true).map((run) => run.map(seen.pixelOf));
  };
  const lines = [range(south, north, step), range(west, east, step)].flatMap((values, axis) =>
    values.slice(0, 80).map((value) => ({ value, axis, runs: line(value, axis) })),
  );
  const [taken, names] = [[] as Point[], [] as HTMLElement[]];
  for (const { value, axis, runs } of lines) {
    // On the world, meridians crowd at the poles, and are named just north of Antarctica.
    const from = axis && projection === WORLD ? Math.max(0, ((-58 - south) / (north - south)) * SAMPLES) : 0;
    const text = name(value, axis, wording);
    const half = 4 + (text.length * LETTER_PIXELS) / 2;
    const isInside = ([x, y]: Point) => x > half && x < size[0] - half && y > 12 && y < size[1] - 34;
    const at = runs.flat().slice(from).find(isInside);
    const isFree = (other: Point) =>
      at && (Math.abs(at[0] - other[0]) > 2 * half + 4 || Math.abs(at[1] - other[1]) > LINE_PIXELS);
    const isAstray = at && projection !== WORLD && (axis ? at[1] < 0.8 * size[1] : at[0] > 0.2 * size[0]);
    if (!at || isAstray || !taken.every(isFree) || (!axis && Math.abs(value) > 85)) continue;
    taken.push(at);
    names.push(span({ degrees: true }, text));
    names[names.length - 1]?.setAttribute("style", `left:${at[0]}px;top:${at[1]}px`);
  }
  const flipped = (runs: Point[][]) => runs.map((run) => run.map(([x, y]): Point => [x, -y]));
  const circles = CIRCLES.filter((each) => each > south && each < north).flatMap((each) => line(each, 0));
  const paths = [
    pathOf("gq-graticule", flipped(lines.flatMap((each) => each.runs)), 1),
    pathOf("gq-circles", flipped(circles), 1),
  ];
  return { paths, names };
}

/** It is true at the middle of the view. */
export function scaleBar({ projection, size: [width, height], pointOf }: Seen, { number }: Wording) {
  const [left, right] = [-10, 10].map((by) => projection.position(pointOf([width / 2 + by, height / 2])));
  if (!left || !right) return [];
  const kmAPixel = (degreesBetween(left, right) * KM_A_DEGREE) / 20;
  const most = kmAPixel * Math.min(BAR_PIXELS, width / 5);
  const power = 10 ** Math.floor(Math.log10(most));
  const km = power * ([5, 2].find((each) => each * power <= most) ?? 1);
  const bar = span({ "scale-bar": true }, km < 1 ? `${number(Math.round(1000 * km))} m` : `${number(km)} km`);
  bar.style.width = `${km / kmAPixel}px`;
  return [bar];
}
