// Fetches the light map and its drawings, which most lessons never need.

import type { HasMaps, MapKit } from "../map/picker.ts";

const RETRY_MS = 2000;

function persisting<T>(attempt: () => Promise<T>): Promise<T> {
  return attempt().catch(
    () => new Promise((resolve) => setTimeout(() => resolve(persisting(attempt)), RETRY_MS)),
  );
}

const drawing = (key: string) =>
  persisting(() => fetch(`/map/${key}`).then((reply) => (reply.status === 404 ? null : reply.json())));

async function load(): Promise<MapKit> {
  await new Promise((onload, onerror) =>
    document.head.append(
      Object.assign(document.createElement("script"), { src: "/map.js", onload, onerror }),
    ),
  );
  return { LightMap: Reflect.get(window, "geoquizLightMap"), source: { fetch: drawing, hasDetail: false } };
}

export function phoneMaps(): HasMaps["map"] {
  let kit: Promise<MapKit> | undefined;
  return { kit: () => (kit ??= persisting(load)) };
}
