// A card that lies flag up, on the board or in a notebook.

import type { VNode } from "preact";
import { h, type Props } from "../dom.ts";
import { once } from "../parts.js";

export function flagCard(src: string, alt: string, onpick: () => void, props: Props): VNode {
  return h(
    "button.slot.card",
    { ...props, type: "button", onclick: once(onpick) },
    h("img.flag", { key: src, src, alt, draggable: "false" }),
  );
}
