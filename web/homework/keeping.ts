// Where a go is kept between one opening of the page and the next.

import { keep, kept } from "../storage.ts";
import { type Go, packed, unpacked } from "./go.ts";

export interface Keeper {
  /** The pupil's name, where a learning platform gives it. */
  name?: string;
  /** The platform gives no mark for this visit. */
  isPreview?: boolean;
  /** Returns that pupil's go, or with no name the one that was open last. */
  find(name?: string): Go | null;
  /** Returns whether it is safe. */
  save(go: Go): boolean;
}

/** Notes who is at this tab, or with no name says who was. */
function atThisTab(key: string, name?: string): string | null {
  try {
    if (name) sessionStorage.setItem(key, name);
    return sessionStorage.getItem(key);
  } catch {
    return null;
  }
}

/** Pupils may share a computer, so each name has its own go, and a test opens on nobody's answers. */
export function inBrowser(homework: string, isTest: boolean): Keeper {
  const [unkept, last] = [new Map<string, Go>(), `page ${homework}`];
  const plain = (name: string) =>
    name
      .toLowerCase()
      .normalize("NFD")
      .replace(/[\u0300-\u036f]/g, "");
  const keyOf = (name: string) => `${last} of ${plain(name).split(" ").sort().join(" ")}`;
  return {
    find(name = atThisTab(last) ?? (isTest ? "" : (kept<string>(last) ?? ""))) {
      return unkept.get(keyOf(name)) ?? unpacked(kept<string>(keyOf(name)), homework);
    },
    save(go) {
      atThisTab(last, go.name);
      const isKept = keep(keyOf(go.name), packed(go)) && keep(last, go.name);
      if (isKept) unkept.delete(keyOf(go.name));
      else unkept.set(keyOf(go.name), go);
      return isKept;
    },
  };
}

export const hasStorage = () => keep("trial", 1) && keep("trial", null);
