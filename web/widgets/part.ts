// Stands in for the dashboard's app, so that its components work as parts of a notebook.

import type { ComponentChildren } from "preact";
import { h, patch } from "../dom.ts";
import { drawings } from "../kernel.ts";
import { LightMap } from "../map/light-map.ts";
import type { Request } from "../outbox.ts";
import { focusNext } from "../parts.js";
import { guardPresses } from "../presses.ts";
import { unzip } from "../unzip.ts";
import { markLanguage, speak, t } from "../words.js";
import { childOf, shareKeys, speakFirst, type WidgetModel } from "./model.ts";

interface Words {
  lang: string;
  messages: object;
  plurals: number[];
}

const SILENCE_MS = 5000;
const catalogues = new Map<string, Promise<Words>>();

function wordsOf(model: WidgetModel): Promise<Words> {
  const id = model.get<string>("_words");
  const words =
    catalogues.get(id) ?? childOf(model, "_words").then((shared) => unzip<Words>(shared.get("content")));
  catalogues.set(id, words);
  return words;
}

interface Look {
  content(part: Part): ComponentChildren;
  onKey(part: Part, event: KeyboardEvent): void;
  /** The traits that it shows. */
  traits: string[];
}

export class Part {
  local = {};
  readonly map;
  #words: Words | undefined;
  #silence: number | undefined;
  #isSilent = false;
  readonly #guarded: (redraw: () => void) => void;

  constructor(
    readonly model: WidgetModel,
    readonly root: HTMLElement,
    readonly signal: AbortSignal,
    readonly look: Look,
  ) {
    const source = { fetch: drawings(model, signal), hasDetail: true };
    this.map = { kit: async () => ({ LightMap, source }) };
    this.#guarded = guardPresses(root);
    model.on("msg:custom", () => this.#hear(false));
    root.classList.add("gq-in-notebook");
    shareKeys(root, (event) => look.onKey(this, event), signal);
    speakFirst(root, () => this.#words && speak(this.#words), signal);
    for (const trait of ["_words", ...look.traits]) model.on(`change:${trait}`, () => this.update());
  }

  async update(): Promise<void> {
    const isFirst = !this.#words;
    this.#words = await wordsOf(this.model);
    this.draw();
    // A map in the same row has measured itself by now, and hears only of the window's size.
    if (isFirst) requestAnimationFrame(() => dispatchEvent(new Event("resize")));
  }

  send(request: Request): void {
    this.#silence ??= setTimeout(() => this.#hear(true), SILENCE_MS);
    try {
      this.model.send(request, undefined);
    } catch {
      this.#hear(true); // Jupyter throws once it has given a kernel up
    }
  }

  #hear(isSilent: boolean): void {
    clearTimeout(this.#silence);
    this.#silence = undefined;
    if (isSilent === this.#isSilent) return;
    this.#isSilent = isSilent;
    this.draw();
  }

  picture = (): string => this.model.get<{ picture: string }>("_shown").picture;

  /** It never takes the focus from a cell, and keeps it when the pressed button has gone. */
  draw(): void {
    if (!this.#words || this.signal.aborted) return;
    const { root } = this;
    const hadFocus = root.contains(document.activeElement);
    speak(this.#words);
    markLanguage(root);
    this.#guarded(() => {
      patch(
        root,
        h(
          "div.paper",
          { class: "tex2jax_ignore mathjax_ignore" },
          this.look.content(this),
          this.#isSilent &&
            h(
              "p.caution",
              { role: "alert" },
              t("The kernel has not answered. It may be busy. If it was restarted, run this cell again."),
            ),
        ),
      );
      const isLeft = !root.contains(document.activeElement) || root.querySelector("[data-focus='3']");
      if (hadFocus && isLeft) focusNext(root);
    });
  }
}
