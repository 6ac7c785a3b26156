// Tells the stylesheet how large a box is. Container queries would, but only from Safari 16 and Chrome 105.

import type { ComponentChildren, VNode } from "preact";
import { h, type Props } from "./dom.ts";

const NARROW_PIXELS = 760;
const TALL = 0.66; // as an old projector is

const isRoom = (box: Element) => box.matches(".gq");

function note(box: HTMLElement): void {
  // A room that is not on the page yet will most likely fill the window.
  const isGuessed = isRoom(box) && !box.clientWidth;
  const [width, height] = isGuessed ? [innerWidth, innerHeight] : [box.clientWidth, box.clientHeight];
  box.style.setProperty("--cw", `${width / 100}px`);
  box.style.setProperty("--ch", `${height / 100}px`);
  if (!isRoom(box)) return;
  box.toggleAttribute("data-narrow", width <= NARROW_PIXELS);
  box.toggleAttribute("data-tall", width > NARROW_PIXELS && height > TALL * width);
}

const sizes = new ResizeObserver((entries) => {
  for (const { target } of entries) {
    // A frame later, where a box's height follows its width, or it would be reported as a loop.
    if (isRoom(target) || !target.closest("[data-narrow]")) note(target as HTMLElement);
    else requestAnimationFrame(() => note(target as HTMLElement));
  }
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
