import { expect, test } from "vitest";
import { countryAt, type Position } from "./lands.ts";
import { frameAround, projectionFor, WORLD } from "./projection.ts";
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
  expect((east ?? 0) - (west ?? 0)).toBeCloseTo(16.4, 0);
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
    ].map(([x, y]) => [x * size, y * size]);
  const shapes = [
    { code: "ZA", rings: [square(3), square(1)] },
    { code: "LS", rings: [square(1)] },
  ];
  expect([0, 2, 4].map((x) => countryAt(shapes, [x, 0]))).toEqual(["LS", "ZA", undefined]);
});

test("tags on one spot are moved apart, and a lone one stays", () => {
  const tag = (x: number) => ({ x, y: 0, width: 20, height: 20 });
  expect(spread([tag(0), tag(2), tag(200)]).map(([length]) => length)).toEqual([0, 24, 0]);
});
