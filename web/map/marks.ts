// What lies over the light map's shapes, and keeps its size as they grow: dots, rings and pins.

import { type Drawn, type Pin, pinElement, span } from "./drawing.ts";
import type { Point } from "./lands.ts";
import { type Projection, shownAt } from "./projection.ts";

const KM_A_DEGREE = 111.195;
const SPECK_PIXELS = 11;
const RING_PIXELS = 30;

export interface Mark {
  element: HTMLElement;
  point: Point | null;
  /** In units of the canvas, where it grows with the map. */
  width?: number;
  /** The pixels to a unit from which its place can be seen without it. */
  until?: number;
  key?: string;
}

export function specks(drawn: Drawn[], projection: Projection): Mark[] {
  return drawn.flatMap<Mark>(({ shape: { speck, code, form, mark = "" }, path, inset, rings: lines }) => {
    if (form === "point" && path.style.stroke) {
      const element = span({ speck: true, "large-speck": true });
      element.style.background = path.style.stroke;
      return { element, point: lines[0]?.[0] ?? null };
    }
    if (!speck) return [];
    const own = inset?.projection ?? projection;
    const element = span({ speck: true, lit: path.classList.contains("gq-lit") });
    element.dataset.code = code ?? mark;
    element.style.background = path.style.fill;
    const until = SPECK_PIXELS / (speck[2] * own.unitsADegree);
    return { element, point: own.point([speck[0], speck[1]]), until, key: code ?? mark };
  });
}

/** A ring around each lit place that is too small to catch the eye. */
export function rings(drawn: Drawn[]): Mark[] {
  return drawn.flatMap(({ rings: lines, path }) => {
    if (!path.classList.contains("gq-lit")) return [];
    const [largest = []] = [...lines].sort((a, b) => b.length - a.length);
    const [xs, ys] = [largest.map(([x]) => x), largest.map(([, y]) => y)];
    const [west, east, south, north] = [Math.min(...xs), Math.max(...xs), Math.min(...ys), Math.max(...ys)];
    const point: Point = [(west + east) / 2, (south + north) / 2];
    return {
      element: span({ halo: true }),
      point,
      until: RING_PIXELS / Math.max(east - west, north - south),
    };
  });
}

export function pinned(pins: Pin[], projection: Projection): Mark[] {
  const circles = pins.flatMap(({ position, radius_km }) => {
    const width = (2 * (radius_km ?? 0) * projection.unitsADegree) / KM_A_DEGREE;
    return width ? { element: span({ radius: true }), point: shownAt(projection, position), width } : [];
  });
  return [
    ...circles,
    ...pins.map((pin) => ({ element: pinElement(pin), point: shownAt(projection, pin.position) })),
  ];
}
