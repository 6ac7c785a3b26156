// What the page holds, packed in its own elements.

import { gunzipSync, strFromU8, strToU8 } from "fflate";

export const holder = (selector: string) =>
  document.querySelector<HTMLElement>(`script[data-part${selector}]`);

// The browser's own base 64 is several times quicker than a library's.
export const bytesIn = (element: HTMLElement) => gunzipSync(strToU8(atob(element.textContent ?? ""), true));

export function textIn(name: string): string {
  const element = holder(`="${name}"`);
  return element ? strFromU8(bytesIn(element)) : "";
}

/** Puts a packed script or stylesheet to work. */
export function install(tag: "script" | "style", name: string): void {
  document.head.append(Object.assign(document.createElement(tag), { textContent: textIn(name) }));
}
