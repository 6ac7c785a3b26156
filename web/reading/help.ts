// What a pupil has chosen to make reading easier. It stays on their device.

import type { VNode } from "preact";
import { h } from "../dom.ts";
import { keep, kept } from "../storage.ts";

interface Help {
  isLarge?: boolean;
  isStark?: boolean;
  speaks?: boolean;
  /** The language in which places are named too. */
  second?: string;
}

const KEY = "reading help";

export const help: Help = kept<Help>(KEY) ?? {};
let glossary: Record<string, string> = {};

export function choose(changes: Help): void {
  keep(KEY, Object.assign(help, changes));
}

/** Call it before each draw. `glosses` has the second names of the places in each text. */
export function applyHelp(root: HTMLElement, glosses?: Record<string, string> | null): void {
  root.toggleAttribute("data-large", Boolean(help.isLarge));
  root.toggleAttribute("data-stark", Boolean(help.isStark));
  glossary = glosses ?? {};
}

/** Returns the second names of the places in those texts, to stand under them. */
export function gloss(...texts: (string | undefined)[]): VNode | false {
  const found = texts.map((text) => glossary[text ?? ""]).filter((each) => typeof each === "string");
  return (
    found.length > 0 &&
    h("small.gloss", null, h("bdi", { lang: help.second || undefined }, found.join(" · ")))
  );
}
