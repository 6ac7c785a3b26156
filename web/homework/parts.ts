// What the page holds, packed in its own elements. Each part is unpacked when it is first needed.

import { gunzipSync, strFromU8, strToU8 } from "fflate";
import type { HasMaps, MapKit } from "../map/picker.ts";
import type { Drawing } from "../protocol.ts";

const unpacked = new Map<string, unknown>();

const holder = (selector: string) => document.querySelector<HTMLElement>(`script[data-part${selector}]`);
// The browser's own base 64 is several times quicker than a library's.
const bytesIn = (element: HTMLElement) => gunzipSync(strToU8(atob(element.textContent ?? ""), true));

function remembered<T>(name: string, unpack: () => T): T {
  if (!unpacked.has(name)) unpacked.set(name, unpack());
  return unpacked.get(name) as T;
}

export function part<T>(name: string): T {
  const element = holder(`="${name}"`);
  return remembered(name, () => element && JSON.parse(strFromU8(bytesIn(element))));
}

/** A flag's part is named with its media type. A teacher's picture is in the set. */
export function picture(key: string): string {
  const flag = holder(`^="flag ${key} "`);
  if (!flag) return part<{ pictures: Record<string, string> }>("source").pictures[key] ?? "";
  const type = flag.dataset.part?.split(" ")[2];
  return remembered(`flag ${key}`, () => `data:${type};base64,${btoa(strFromU8(bytesIn(flag), true))}`);
}

/** The map's script is the phones' own. */
async function kit(): Promise<MapKit> {
  const script = holder('="map script"');
  const text = script ? strFromU8(bytesIn(script)) : "";
  document.head.append(Object.assign(document.createElement("script"), { text }));
  const fetch = async (key: string) => part<Drawing | null>(`drawing ${key}`);
  return { LightMap: Reflect.get(window, "geoquizLightMap"), source: { fetch, hasDetail: false } };
}

export const maps: HasMaps["map"] = { kit: () => remembered("kit", kit) };
