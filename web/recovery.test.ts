import { expect, test, vi } from "vitest";
import { health } from "./recovery.ts";

const CONFIG = { baseUrl: "/", kernelId: "k", fullStaticUrl: "/static" };

test.each([
  ["a busy kernel", 200, 1, 200, "well"],
  ["a kernel whose line was given up", 200, 0, 200, "lost"],
  ["a culled kernel", 404, 0, 200, "lost"],
  ["a Binder that has stopped", 404, 0, 404, "unreachable"],
  ["a login that has run out", 403, 0, 200, "unreachable"],
])("%s", async (_, kernel, connections, library, expected) => {
  vi.stubGlobal("fetch", async (url: string) =>
    Response.json({ connections }, { status: url.includes("kernels") ? kernel : library }),
  );
  expect(await health(CONFIG, true)).toBe(expected);
});

test("no network", async () => {
  vi.stubGlobal("fetch", () => Promise.reject(new TypeError("offline")));
  expect(await health(CONFIG, true)).toBe("unreachable");
});
