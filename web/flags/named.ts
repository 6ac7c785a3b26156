// The countries that have been named this round, each in its seat's colour, with its flag and its name.

import type { VNode } from "preact";
import { h } from "../dom.ts";
import { placeAt, project } from "../globe.js";

// In the atlas's units, as large as they are on the smallest projector.
const LETTER = 4.6;
const LINE = 10;
const PIN = 12;

export interface Named {
  code: string;
  seat: string;
  name: string;
  picture: string;
  at: [number, number];
}

/** Its middle, its width and its height. */
export type Box = [number, number, number, number];

const meet = (a: Box, b: Box) =>
  2 * Math.abs(a[0] - b[0]) < a[2] + b[2] && 2 * Math.abs(a[1] - b[1]) < a[3] + b[3];

/** Returns the side on which each name fits, if any. The latest chooses first. */
export function sidesOf(named: Named[], taken: Box[]): (string | undefined)[] {
  const points = named.map(({ at }) => project(at) as [number, number]);
  const boxes = [...taken, ...points.map(([x, y]): Box => [x, y, PIN, LINE - 1])];
  const side = (index: number) => {
    const [[x, y] = [0, 0], width] = [points[index], LETTER * (named[index]?.name.length ?? 0) + 4];
    const places: Record<string, Box> = {
      below: [x, y - LINE, width, LINE],
      above: [x, y + LINE, width, LINE],
      right: [x + (width + PIN) / 2 + 1, y, width, LINE],
      left: [x - (width + PIN) / 2 - 1, y, width, LINE],
    };
    const free = Object.entries(places).find(([, box]) => !boxes.some((other) => meet(box, other)));
    if (free) boxes.push(free[1]);
    return free?.[0];
  };
  return named.map((_, index) => side(named.length - 1 - index)).reverse();
}

interface Table {
  id: string;
  place(seat: string): number;
  picture(key: string): string | undefined;
}

export function namedMarks({ id, place, picture }: Table, named: Named[], camps: Box[]): VNode[] {
  const sides = sidesOf(named, camps);
  const rules = named.map(
    ({ code, seat }) =>
      `.gq [data-board="${id}"] path.gq-land.gq-in-${code}{fill:var(--gq-seat-${place(seat)});stroke:var(--gq-ink);stroke-width:1.2}`,
  );
  const mark = (each: Named, index: number) =>
    h(
      "li.named",
      { key: each.code, "data-code": each.code, style: placeAt(project(each.at) as [number, number]) },
      h("img", { src: picture(each.picture), alt: each.name, title: each.name }),
      sides[index] && h("span", { "data-side": sides[index], "aria-hidden": true }, each.name),
    );
  return [h("style", null, rules.join("")), h("ul", null, ...named.map(mark))];
}
