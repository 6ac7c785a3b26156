// Where a go is kept between one opening of the page and the next.

import { keep, kept } from "../storage.ts";
import { type Go, packed, unpacked } from "./go.ts";

export interface Keeper {
  /** The pupil's name, where a learning platform gives it. */
  name?: string;
  /** Returns that pupil's go, or with no name the one that was open last. */
  find(name?: string): Go | null;
  /** Returns whether it is safe. */
  save(go: Go): boolean;
}

/** Several pupils may share a computer, so each name has its own go. */
export function inBrowser(homework: string): Keeper {
  const unkept = new Map<string, Go>();
  const [last, keyOf] = [`page ${homework}`, (name: string) => `page ${homework} of ${name.toLowerCase()}`];
  return {
    find(name = kept<string>(last) ?? "") {
      return unkept.get(keyOf(name)) ?? unpacked(kept<string>(keyOf(name)), homework);
    },
    save(go) {
      const isKept = keep(keyOf(go.name), packed(go)) && keep(last, go.name);
      if (isKept) unkept.delete(keyOf(go.name));
      else unkept.set(keyOf(go.name), go);
      return isKept;
    },
  };
}

export const hasStorage = () => keep("trial", 1) && keep("trial", null);
