import { expect, test } from "vitest";
import { EMPTY, press, reopen, unplaced } from "./placing.ts";

test("options fill the slots from the open one on, and then those that were skipped", () => {
  expect([2, 0, 1].reduce(press, reopen(unplaced(3), 1))).toEqual({ placed: [1, 2, 0], open: EMPTY });
});

test("a second press takes an option back, and opens its slot", () => {
  expect([2, 0, 2].reduce(press, unplaced(3))).toEqual({ placed: [EMPTY, 0, EMPTY], open: 0 });
});

test("a spare option displaces nothing once every slot is full", () => {
  expect([0, 1, 2].reduce(press, unplaced(2)).placed).toEqual([0, 1]);
});
