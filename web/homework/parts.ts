// The page's parts. Each is unpacked when it is first needed.

import { strFromU8 } from "fflate";
import type { HasMaps, MapKit } from "../map/picker.ts";
import type { Drawing } from "../protocol.ts";
import { bytesIn, holder, install, textIn } from "./packed.ts";

const unpacked = new Map<string, unknown>();

function remembered<T>(name: string, unpack: () => T): T {
  if (!unpacked.has(name)) unpacked.set(name, unpack());
  return unpacked.get(name) as T;
}

/** The other languages are packed together, since they have much in common. */
export function part<T>(name: string): T {
  const translated = () => (name === "translated" ? null : part<Record<string, T>>("translated")?.[name]);
  return remembered(name, () => JSON.parse(textIn(name) || "null") ?? translated() ?? null);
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
  install("script", "map script");
  const fetch = async (key: string) => part<Drawing | null>(`drawing ${key}`);
  return { LightMap: Reflect.get(window, "geoquizLightMap"), source: { fetch, hasDetail: false } };
}

export const maps: HasMaps["map"] = { kit: () => remembered("kit", kit) };
