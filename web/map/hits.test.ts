import { expect, test } from "vitest";
import type { Drawn } from "./drawing.ts";
import { hitAt } from "./hits.ts";
import type { Point } from "./lands.ts";

const drawn = (mark: string, form: string, ...points: Point[]) =>
  ({ shape: { mark, form }, rings: [points] }) as Drawn;
const PARK = drawn("park", "area", [0, 0], [100, 0], [100, 100], [0, 100], [0, 0]);
const RIVER = drawn("river", "line", [150, -50], [150, 50]);
const MILL = drawn("mill", "point", [154, 0]);

test("a press near a line falls on it", () => {
  expect(hitAt([140, 30], [PARK, RIVER, MILL], [], 1)).toEqual({ key: "river", point: [150, 30] });
  expect(hitAt([125, 30], [PARK, RIVER, MILL], [], 1).key).toBeUndefined();
});

test("a point on a line can still be hit", () => {
  expect(hitAt([151, 1], [PARK, RIVER, MILL], [], 1).key).toBe("mill");
});

test("a dot takes only the presses that fall on it from the area around it", () => {
  const dots = [{ key: "pond", point: [50, 50] as Point }];
  expect(hitAt([53, 50], [PARK], dots, 1).key).toBe("pond");
  expect(hitAt([60, 50], [PARK], dots, 1)).toEqual({ key: "park" });
});
