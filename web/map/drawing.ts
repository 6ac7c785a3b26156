// Turns shapes and pins into elements, for the light map.

import type { Point, Position, Shape } from "./lands.ts";
import type { Projection } from "./projection.ts";

const STEPS_ALONG_A_LINE = 24;

export interface Pin {
  position: Position;
  /** The ring around the right place, with the distance that counts. */
  right?: boolean;
  radius_km?: number;
  hit?: boolean | null;
  label?: string;
  side?: string;
}

export function svgElement<K extends keyof SVGElementTagNameMap>(tag: K): SVGElementTagNameMap[K] {
  return document.createElementNS("http://www.w3.org/2000/svg", tag);
}

export function span(classes: Record<string, unknown>, text = ""): HTMLElement {
  const names = Object.keys(classes).filter((name) => classes[name]);
  const className = names.map((name) => `gq-${name}`).join(" ");
  return Object.assign(document.createElement("span"), { className, textContent: text });
}

/** Enough of a ring to tell roughly where it lies. */
export const sampled = (ring: Point[]) => ring.filter((_, index) => index % 8 === 0);

/** A parallel is straight on the atlas's sheet, and so has only its two ends. */
function bendable(line: Point[]): Point[] {
  const [[x1, y1] = [0, 0], [x2, y2] = [0, 0]] = line;
  if (y1 !== y2) return line;
  const [[xEnd] = [x2], count] = [line[line.length - 1], 5 * STEPS_ALONG_A_LINE];
  return Array.from({ length: count + 1 }, (_, step) => [x1 + ((xEnd - x1) * step) / count, y1]);
}

/** Returns null if none of it is within `reach` of the middle. */
export function pathOf(
  { classes, code, rings }: Shape,
  projection: Projection,
  reach: number,
): SVGPathElement | null {
  const isLine = /graticule|circles/.test(classes);
  const isInReach = (point: Point) => Math.hypot(...(projection.redraw(point) ?? [Infinity])) < reach;
  const strokes = rings.map((ring) => {
    const whole = isLine ? bendable(ring) : ring;
    if (reach < Infinity && !sampled(whole).some(isInReach)) return "";
    const points = whole.map(projection.redraw);
    // A line breaks at the horizon, and a coast cuts across.
    const kept = isLine ? points : points.filter(Boolean);
    const step = (point: Point | null, index: number) =>
      point ? `${kept[index - 1] ? "L" : "M"}${point[0].toFixed(2)} ${(-point[1]).toFixed(2)}` : "";
    return kept.map(step).join("");
  });
  const [path, outline] = [svgElement("path"), strokes.join("")];
  path.setAttribute("class", classes);
  path.setAttribute("d", outline);
  if (code) path.dataset.code = code;
  return outline ? path : null;
}

export function pinElement({ right, hit, label, side }: Pin): HTMLElement {
  const element = span({ tag: label, pin: !label, target: right, hit }, label);
  if (side) element.dataset.side = side;
  return element;
}
