// The code that a pupil hands in. geoquiz/homework/code.py reads it.

import { buf as crc32 } from "crc-32";
import { deflateSync, strToU8 } from "fflate";
import { base32 } from "rfc4648";
import type { Go } from "./go.ts";

export function codeOf({ name, homework, sender, attempt, finished, responses }: Go, lang: string): string {
  const lines = [[homework, sender, attempt, finished, lang].join(" "), ...responses];
  const content = [...strToU8(`${name}\n`), ...deflateSync(strToU8(lines.join("\n")), { level: 9 })];
  const check = [24, 16, 8, 0].map((bits) => (crc32(content) >>> bits) & 255);
  return `GQ1${base32.stringify([...content, ...check], { pad: false })}9Z`;
}
