// Writes places' names on the light map, as many as there is room for.

import { span } from "./drawing.ts";
import type { Seen } from "./grid.ts";
import type { Dot } from "./hits.ts";
import type { Frame, Point } from "./lands.ts";
import { shownAt } from "./projection.ts";
import { type Box, overlap } from "./tags.ts";

const LETTER_EM = 0.58;
const MOST_NAMES = 160;
// Pixels to a degree from which a place of each level is named, where its size cannot say.
const CLOSE_ENOUGH = [0, 6, 15];
const NAMED_BY_LEVEL = ["city", "peak", "lake", "river", "island", "territory", "range", "desert", "sea"];

export interface Name {
  text: string;
  /** Its anchor, and the radius of its place. */
  at: Frame;
  key: string;
  sort: string;
  level: number;
  /** However small its place is. */
  isKept?: boolean;
}

/** Earlier names come first. `em` is their size in pixels, and `taken` what they must not cover. */
export function writeNames(names: Name[], seen: Seen, em: number, taken: Box[]) {
  const [elements, dots] = [[] as HTMLElement[], [] as Dot[]];
  for (const { text, at, key, sort, level, isKept } of names) {
    const [width, height] = [LETTER_EM * em * text.length + 4, 1.25 * em];
    const isWide = 2 * at[2] * seen.pixelsADegree > 0.55 * width;
    const isKnown = NAMED_BY_LEVEL.includes(sort) && seen.pixelsADegree > (CLOSE_ENOUGH[level] ?? 0);
    const isAlways = !NAMED_BY_LEVEL.includes(sort) && (sort !== "country" || seen.pixelsADegree > 20);
    const point = (isKept || isWide || isKnown || isAlways) && shownAt(seen.projection, [at[0], at[1]]);
    if (!point || elements.length > MOST_NAMES) continue;
    const [x, y] = seen.pixelOf(point);
    const beside: Point[] = [
      [width / 2 + 5, 0],
      [-width / 2 - 5, 0],
    ];
    const upAndDown = [0, -height, height].map((down): Point => [0, down]);
    const box = (at[2] && (isWide || sort === "country") ? upAndDown : [...beside, ...upAndDown.slice(1)])
      .map(([across, down]) => ({ x: x + across, y: y + down, width, height }))
      .filter((each) => each.x > width / 2 && each.x < seen.size[0] - width / 2)
      .find(
        (each) => each.y > height && each.y < seen.size[1] && !taken.some((other) => overlap(each, other)),
      );
    if (!box) continue;
    taken.push(box);
    const element = span({ "place-name": true }, text);
    Object.assign(element.dataset, { sort });
    element.style.cssText = `left:${box.x}px;top:${box.y}px`;
    elements.push(element);
    if (sort !== "city") continue;
    const dot = span({ town: true });
    dot.style.cssText = `left:${x}px;top:${y}px`;
    elements.push(dot);
    dots.push({ key, point });
    taken.push({ x, y, width: 6, height: 6 });
  }
  return { elements, dots };
}
