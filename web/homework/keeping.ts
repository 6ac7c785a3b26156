// Where a go is kept between one opening of the page and the next.

import { keep, kept } from "../storage.ts";
import { type Go, packed, unpacked } from "./go.ts";
import type { Local, Page } from "./page.ts";

const THIS_TAB = "sessionStorage";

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

/** A tab that opens the page anew may have another pupil at it. */
export function forgetLastVisit(homework: string): void {
  const [opening] = performance.getEntriesByType("navigation") as PerformanceNavigationTiming[];
  if (opening?.type !== "navigate") return;
  for (const name of [`page ${homework}`, `page ${homework} screen`]) keep(name, null, THIS_TAB);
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
    find(name = kept<string>(last, THIS_TAB) ?? (isTest ? "" : (kept<string>(last) ?? ""))) {
      return unkept.get(keyOf(name)) ?? unpacked(kept<string>(keyOf(name)), homework);
    },
    save(go) {
      keep(last, go.name, THIS_TAB);
      const isKept = keep(keyOf(go.name), packed(go)) && keep(last, go.name);
      if (isKept) unkept.delete(keyOf(go.name));
      else unkept.set(keyOf(go.name), go);
      return isKept;
    },
  };
}

const progressOf = ({ go }: Page) =>
  JSON.stringify([go?.sender, go?.attempt, go?.responses, go?.owed, go?.finished]);

/** Notes the screen as it is, with whatever is half typed, for a reload to come back to. */
export function keepScreen(page: Page): void {
  keep(`page ${page.head.id} screen`, [progressOf(page), page.local], THIS_TAB);
}

/** Returns nothing if the go has moved on since, as in another window. */
export function keptScreen(page: Page): Partial<Local> {
  const [progress, local] = kept<[string, Local]>(`page ${page.head.id} screen`, THIS_TAB) ?? [];
  return progress === progressOf(page) ? { ...local, copied: "" } : {};
}

export const hasStorage = () => keep("trial", 1) && keep("trial", null);
