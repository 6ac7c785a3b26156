// Matching, ordering and labelling. A press on an option puts it in the open slot, or takes it back.

import type { ComponentChildren, VNode } from "preact";
import { h, when } from "../dom.ts";
import { described, type HasMaps, picker } from "../map/picker.ts";
import { LETTERS } from "../options.js";
import { button, once } from "../parts.js";
import type { Asking, Paired, Slot, Solution } from "../protocol.ts";
import { gloss } from "../reading/help.ts";
import { t } from "../words.js";
import { EMPTY, type Placing, press, reopen } from "./placing.ts";

// The more there is to read, the smaller it is set, so that a projector shows it all.
const LETTERS_IN_VIEW = 420;
const LETTERS_A_BOX = 8;

/** Scrolls its list, and not the page. */
function keepInView(gap: HTMLElement | null): void {
  gap?.parentElement?.scrollTo(0, gap.offsetTop - gap.offsetHeight);
}

export interface Screen extends HasMaps {
  picture(key: string): string;
  draw(): void;
}

/** A picture with a number on each of its marks. */
export function markedPicture(
  src: string,
  alt: string,
  slots: Slot[],
  open?: number,
  onclick?: unknown,
): VNode {
  const mark = ({ cue, at }: Slot, index: number) =>
    at && h("span.tag", { style: `left:${at[0]}%;top:${at[1]}%`, class: when({ hit: index === open }) }, cue);
  return h(
    "div.marked",
    null,
    h("div", { onclick }, h("img", { src, alt, draggable: "false" }), slots.map(mark)),
  );
}

/** Returns the lists, beside the map or the picture that they label, if any. */
export function inParts(
  app: Screen,
  key: string,
  asked: Asking,
  open: number,
  ...lists: ComponentChildren[]
): VNode {
  const { slots = [], image, frame, map, lit } = asked;
  const pins = slots.flatMap(({ cue, at }, index) =>
    at ? { position: at, label: cue, hit: index === open } : [],
  );
  const texts = [...slots.map((slot) => slot.cue), ...asked.options, ...asked.options];
  const ink = texts.reduce((sum, text) => sum + text.length + LETTERS_A_BOX, 0) * (pins.length ? 2 : 1);
  const fit = Math.max(0.7, Math.min(pins.length ? 1 : 1.3, Math.sqrt(LETTERS_IN_VIEW / ink))).toFixed(2);
  const wordy = texts.some((text) => text.length > 18);
  const figure = image
    ? markedPicture(app.picture(image.picture), image.alt, slots, open)
    : h("div.pointing", null, picker(app, key, { frame, map, lit, pins }));
  return h(
    "div.in-parts",
    null,
    pins.length > 0 && figure,
    h("div.part-lists", { style: `--fit:${fit}`, class: when({ wordy }) }, lists),
  );
}

/** With no `send`, it is only shown, as on the projector while phones answer. */
export function placing(
  app: Screen,
  key: string,
  asked: Asking,
  state: Placing,
  send?: (given: Paired) => void,
): VNode {
  const { slots = [], options } = asked;
  const pressing = (change: () => Placing) =>
    once(() => {
      Object.assign(state, change());
      app.draw();
    });
  const slot = ({ cue, at }: Slot, index: number) => {
    const onclick = pressing(() => reopen(state, index));
    const props = {
      type: "button",
      disabled: !send,
      "aria-current": Boolean(send) && index === state.open,
      onclick,
      ref: index === state.open ? keepInView : null,
    };
    return h(
      "button.gap",
      props,
      h("b", null, cue),
      at && !asked.image && h("small.unseen", null, described({ position: at })),
      h("span", null, options[state.placed[index] ?? EMPTY] ?? "…"),
      gloss(cue),
    );
  };
  const option = (text: string, index: number) => {
    const props = {
      type: "button",
      disabled: !send,
      "aria-keyshortcuts": LETTERS[index],
      "aria-pressed": state.placed.includes(index),
      onclick: pressing(() => press(state, index)),
    };
    return h(
      "button.option",
      props,
      h("kbd", { "aria-hidden": true }, LETTERS[index]),
      h("span", null, h("bdi", null, text), gloss(text)),
    );
  };
  const isFull = !state.placed.includes(EMPTY);
  const answer = () => send?.({ type: "paired", options: state.placed });
  return inParts(
    app,
    key,
    asked,
    send ? state.open : EMPTY,
    h("div.gaps", { "aria-live": "polite", tabindex: send ? null : 0 }, slots.map(slot)),
    h("div.bank", null, options.map(option)),
    send &&
      h(
        "div.row",
        null,
        h("p.quiet", null, t("Choose an answer for each line.")),
        button(".primary", t("Answer"), answer, { disabled: !isFull } as object),
      ),
  );
}

/** `note` adds to each line how it was answered. */
export function solvedParts(
  app: Screen,
  key: string,
  asked: Asking,
  { right }: Solution,
  note: (index: number, answer: string) => ComponentChildren,
): VNode {
  const line = ({ cue }: Slot, index: number) => {
    const answer = asked.options[right[index] ?? EMPTY] ?? "";
    return h(
      "li.gap",
      null,
      h("b", null, cue),
      h("span", null, answer),
      note(index, answer),
      gloss(cue, answer),
    );
  };
  return inParts(app, key, asked, EMPTY, h("ul.gaps", { tabindex: 0 }, asked.slots?.map(line)));
}
