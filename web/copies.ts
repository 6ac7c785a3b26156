// On Binder, the browser keeps a copy of each pupil's progress file, since the server will not.

import { keep, kept } from "./storage.ts";

export interface Copy {
  key: string;
  name: string;
  text: string;
}

const stored = () => kept<Record<string, Copy>>("progress") ?? {};

export const copies = (): Copy[] => Object.values(stored());

/** Returns whether the browser took it. */
export function keepCopy(copy: Copy): boolean {
  return keep("progress", { ...stored(), [copy.key]: copy });
}

export function dropCopy(key: string): void {
  const { [key]: _, ...others } = stored();
  keep("progress", Object.keys(others).length ? others : null);
}
