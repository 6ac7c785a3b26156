import { expect, test } from "vitest";
import { holds, type Point, type Position } from "./lands.ts";
import { frameAround, insetAt, projectionFor, projectionOf, shownAt, WORLD } from "./projection.ts";
import { spread } from "./tags.ts";

const SUVA: Position = [-18.1, 178.4];
const APIA: Position = [-13.8, -171.8];

test("a point of the map is read back as the place that was drawn there", () => {
  for (const projection of [WORLD, projectionFor([-15, 179, 20])]) {
    for (const position of [SUVA, APIA]) {
      const back = projection.position(projection.point(position) ?? [0, 0]);
      expect(back?.map((degrees) => Number(degrees.toFixed(3)))).toEqual(position);
    }
  }
});

test("a region stays in one piece across the date line", () => {
  const frame = frameAround([SUVA, APIA]);
  expect(frame?.[2]).toBe(12);
  const [west, east] = [SUVA, APIA].map((position) => projectionFor(frame).point(position)?.[0] ?? 0);
  expect(((east ?? 0) - (west ?? 0)) / projectionFor(frame).unitsADegree).toBeCloseTo(9.4, 0);
});

test("places on several continents are shown on the whole world", () => {
  expect(projectionFor(frameAround([SUVA, [48, 2], [-12, -77]]))).toBe(WORLD);
});

test("a hole in a country is not that country", () => {
  const square = (size: number) =>
    [
      [-1, -1],
      [1, -1],
      [1, 1],
      [-1, 1],
      [-1, -1],
    ].map(([x, y]) => [x * size, y * size] as Point);
  expect([0, 2, 4].map((x) => holds([square(3), square(1)], [x, 0]))).toEqual([false, true, false]);
});

test("a far-off place is shown in its inset, and read back from there", () => {
  const projection = projectionOf({
    frame: [46, 2, 6],
    view: [-9, -6, 6, 6],
    insets: [{ frame: [-21, 55.5, 0.5], box: [-7.5, -4, 1.4] }],
  });
  const point = shownAt(projection, [-20.9, 55.4]) ?? [0, 0];
  const back = insetAt(projection, point)?.projection.position(point);
  expect(back?.map((degrees) => Number(degrees.toFixed(3)))).toEqual([-20.9, 55.4]);
  expect(insetAt(projection, shownAt(projection, [48.9, 2.4]) ?? [0, 0])).toBeUndefined();
});

test("tags on one spot are moved apart, and a lone one stays", () => {
  const tag = (x: number) => ({ x, y: 0, width: 20, height: 20 });
  expect(spread([tag(0), tag(2), tag(200)]).map(([length]) => length)).toEqual([0, 24, 0]);
});
