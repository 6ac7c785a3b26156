// A small picture of a set's map. It is asked for once it is in sight, one at a time.

import { h } from "../dom.ts";
import type { Screen } from "../screen.ts";

const sketches = new Map<string, string>();
let queue: Promise<unknown> = Promise.resolve();

/** A teacher's set can change, so only the picture of a ready-made one is kept. */
export function sketch({ kernel }: Screen<unknown>, id: string, isKept: boolean) {
  async function fill(box: HTMLElement): Promise<void> {
    const svg = box.isConnected && (sketches.get(id) ?? (await kernel.drawing<string>(`sketch ${id}`)));
    if (!svg) return;
    if (isKept) sketches.set(id, svg);
    const src = `data:image/svg+xml,${encodeURIComponent(svg)}`;
    box.replaceChildren(Object.assign(new Image(), { src, alt: "" }));
  }
  function mounted(box: HTMLElement): void {
    const sight = new IntersectionObserver((entries) => {
      if (!entries.some((entry) => entry.isIntersecting)) return;
      sight.disconnect();
      queue = queue.then(() => fill(box)).catch(reportError);
    });
    sight.observe(box);
  }
  return h("div.sketch", { key: id, mounted });
}
