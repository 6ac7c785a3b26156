import { expect, test, vi } from "vitest";
import { health, watchKernel } from "./recovery.ts";

const CONFIG = { baseUrl: "/", kernelId: "k", fullStaticUrl: "/static" };

test.each([
  ["a busy kernel", 200, 1, 200, "well"],
  ["a kernel whose line was given up", 200, 0, 200, "lost"],
  ["a culled kernel", 404, 0, 200, "lost"],
  ["a Binder that has stopped", 404, 0, 404, "unreachable"],
  ["a login that has run out", 403, 0, 200, "unreachable"],
])("%s", async (_, kernel, connections, library, expected) => {
  vi.stubGlobal("fetch", async (url: string) =>
    Response.json(
      { connections, execution_state: "busy" },
      { status: url.includes("kernels") ? kernel : library },
    ),
  );
  expect(await health(CONFIG, true)).toBe(expected);
});

test("no network", async () => {
  vi.stubGlobal("fetch", () => Promise.reject(new TypeError("offline")));
  expect(await health(CONFIG, true)).toBe("unreachable");
});

test("a kernel that stays idle while the page waits is lost, and a busy one never is", async () => {
  const states = ["idle", "idle", "idle", "busy", "starting", "idle", "idle", "idle"];
  vi.useFakeTimers();
  vi.stubGlobal("document", { getElementById: () => ({ textContent: JSON.stringify(CONFIG) }) });
  vi.stubGlobal("fetch", async () => ({
    ok: true,
    json: async () => ({ connections: 1, execution_state: states.shift() }),
  }));
  const reports: string[] = [];
  const stop = watchKernel(true, (found) => reports.push(found));
  await vi.advanceTimersByTimeAsync(16_000);
  stop();
  vi.useRealTimers();
  expect(reports).toEqual([...Array(7).fill("well"), "lost"]);
});
