import { gunzipSync, strFromU8 } from "fflate";

/** Reads JSON that the kernel has compressed. */
export function unzip<T>({ buffer, byteOffset, byteLength }: DataView): T {
  return JSON.parse(strFromU8(gunzipSync(new Uint8Array(buffer, byteOffset, byteLength))));
}
