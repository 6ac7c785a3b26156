// Tells the stylesheet how large a box is. Container queries would, but only from Safari 16 and Chrome 105.

import type { ComponentChildren, VNode } from "preact";
import { h, type Props } from "./dom.ts";

const NARROW_PIXELS = 760;

function note(box: HTMLElement): void {
  box.style.setProperty("--cw", `${box.clientWidth / 100}px`);
  box.style.setProperty("--ch", `${box.clientHeight / 100}px`);
  if (box.matches(".gq")) box.toggleAttribute("data-narrow", box.clientWidth <= NARROW_PIXELS);
}

// A frame later, since a box whose height follows its width would otherwise be reported as a loop.
const sizes = new ResizeObserver((entries) => {
  requestAnimationFrame(() => {
    for (const { target } of entries) note(target as HTMLElement);
  });
});

/** Keeps --cw and --ch at a hundredth of the box's width and height, until the result is called. */
export function measure(box: HTMLElement | null): () => void {
  if (!box) return () => {};
  note(box);
  sizes.observe(box);
  return () => sizes.unobserve(box);
}

/** As `h`, for a box whose content is sized by it. It cannot have a `style` of its own. */
export function measured(selector: string, props: Props, ...children: ComponentChildren[]): VNode {
  return h(selector, { ...props, ref: measure }, ...children);
}
