import { expect, test } from "vitest";
import { type Named, sidesOf } from "./named.ts";

const at = (name: string, lat: number, lon: number): Named => ({
  code: name,
  seat: "",
  name,
  picture: "",
  at: [lat, lon],
});

test("the latest name has the best place, and an earlier one gives way", () => {
  expect(sidesOf([at("Netherlands", 10, 5), at("Belgium", 10, -5)], [])).toEqual(["above", "below"]);
});

test("a name with no room is left off", () => {
  expect(sidesOf([at("Chad", 0, 0)], [[0, 0, 100, 100]])).toEqual([undefined]);
});
