// Fetches the light map and its shapes, which most lessons never need.

import type { Point } from "../map/lands.ts";
import type { HasMaps, MapKit } from "../map/picker.ts";
import type { PhoneMap } from "../protocol.ts";

const RETRY_MS = 2000;

function ringOf(steps: number[], scale: number): Point[] {
  let [x, y] = [0, 0];
  return Array.from({ length: steps.length / 2 }, (_, index) => {
    x += steps[2 * index] ?? 0;
    y += steps[2 * index + 1] ?? 0;
    return [x / scale, y / scale];
  });
}

async function load(): Promise<MapKit> {
  const script = new Promise((onload, onerror) =>
    document.head.append(
      Object.assign(document.createElement("script"), { src: "/map.js", onload, onerror }),
    ),
  );
  const [sent] = await Promise.all([
    fetch("/map").then((reply) => reply.json() as Promise<PhoneMap>),
    script,
  ]);
  const shapes = sent.shapes.map((shape) => ({
    ...shape,
    rings: shape.rings.map((ring) => ringOf(ring, sent.scale)),
  }));
  return { LightMap: Reflect.get(window, "geoquizLightMap"), world: { shapes, specks: sent.specks } };
}

export function phoneMaps(): HasMaps["map"] {
  let kit: Promise<MapKit> | undefined;
  const persist = (): Promise<MapKit> =>
    load().catch(() => new Promise((resolve) => setTimeout(() => resolve(persist()), RETRY_MS)));
  return { kit: () => (kit ??= persist()) };
}
