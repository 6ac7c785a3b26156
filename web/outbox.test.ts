import { beforeEach, expect, test, vi } from "vitest";
import { Outbox } from "./outbox.ts";

beforeEach(() => {
  const items = new Map<string, string>();
  vi.stubGlobal("localStorage", {
    getItem: (key: string) => items.get(key) ?? null,
    setItem: (key: string, value: string) => items.set(key, value),
    removeItem: (key: string) => items.delete(key),
  });
});

test("the next window finds the last thing typed in each field of its page", () => {
  const lost = new Outbox();
  for (const text of ["N", "Ni", "Nile"]) lost.add("set 1", "prompt", { do: "change", text });
  lost.add("set 2", "prompt", { do: "change", text: "Rhine" });
  expect(new Outbox().leftOn("set 1").map(({ text }) => text)).toEqual(["Nile"]);
  expect(lost.leftOn("set 1")).toEqual([]);
});

test("the receipt for an earlier keystroke does not settle a later one", () => {
  const outbox = new Outbox();
  const receipts = ["N", "Ni"].map((text) => outbox.add("set", "prompt", { do: "change", text }).receipt);
  outbox.settle(String(receipts[0]));
  expect([outbox.isEmpty, new Outbox().leftOn("set").length]).toEqual([false, 1]);
  outbox.settle(String(receipts[1]));
  expect([outbox.isEmpty, new Outbox().leftOn("set").length]).toEqual([true, 0]);
});

test("it knows when the browser refuses to keep anything", () => {
  vi.stubGlobal("localStorage", undefined);
  const outbox = new Outbox();
  outbox.add("set", "prompt", { do: "change" });
  expect([outbox.isEmpty, outbox.isKept]).toEqual([false, false]);
});
