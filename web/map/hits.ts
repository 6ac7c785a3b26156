// What a press on the light map falls on.

import type { Drawn } from "./drawing.ts";
import { apart, holds, nearestOn, type Point } from "./lands.ts";

const SNAP_PIXELS = 16;

/** A small place's dot, or a name with a dot. */
export interface Dot {
  key: string;
  point: Point;
}

export interface Hit {
  key?: string | undefined;
  /** Where it is taken to be, if that is on a dot or a line nearby. */
  point?: Point;
}

/** `drawn` holds what can be picked, the topmost last. `pixel` is one pixel in the canvas's units. */
export function hitAt(point: Point, drawn: Drawn[], dots: Dot[], pixel: number): Hit {
  const keyOf = ({ shape }: Drawn) => shape.code ?? shape.mark ?? "";
  const under = drawn.filter(({ shape, rings }) => shape.form === "area" && holds(rings, point)).pop();
  const near = (form: string) =>
    drawn.flatMap((each) => {
      const nearest = each.shape.form === form && nearestOn(each.rings, point);
      return nearest ? { key: keyOf(each), point: nearest } : [];
    });
  // On land a dot takes only the presses that fall on it, or Italy could hardly be hit.
  const reach = pixel * (under ? SNAP_PIXELS / 3 : SNAP_PIXELS);
  const within = (each: Dot[], most: number) =>
    each
      .filter((dot) => apart(dot.point, point) < most)
      .sort((a, b) => apart(a.point, point) - apart(b.point, point))[0];
  const [points, lines] = [[...dots, ...near("point")], near("line")];
  return (
    within(points, reach / (lines.length ? 2 : 1)) ??
    within([...points, ...lines], reach) ?? { key: under && keyOf(under) }
  );
}
