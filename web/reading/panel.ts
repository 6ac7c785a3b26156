// The "Aa" button beside the list of languages, and the choices under it.

import { createElement, type VNode } from "preact";
import { useRef, useState } from "preact/hooks";
import { h } from "../dom.ts";
import { button, tick } from "../parts.js";
import { select } from "../select.ts";
import { spokenLang, t } from "../words.js";
import { choose, help } from "./help.ts";
import { voiceFor } from "./voice.ts";

interface Host {
  state: { languages: Record<string, string> };
  draw(): void;
  /** Asks for the places' names in `help.second`. */
  nameAlso?(): void;
}

function Panel({ app }: { app: Host }): VNode {
  const [isOpen, setOpen] = useState(false);
  const opener = useRef<HTMLElement | null>(null);
  function close(): void {
    opener.current?.focus();
    setOpen(false);
  }
  function change(changes: typeof help): void {
    choose(changes);
    if ("second" in changes) app.nameAlso?.();
    app.draw();
  }
  // Some browsers list their voices a moment after they are first asked.
  if (help.speaks && window.speechSynthesis) speechSynthesis.onvoiceschanged = () => app.draw();
  const [title, also] = [t("Reading help"), t("Also name places in")];
  const languages: [string, string][] = [["", "—"], ...Object.entries(app.state.languages)];
  const isMute = help.speaks && !voiceFor(spokenLang());
  function onkeydown(event: KeyboardEvent): void {
    if (!isOpen) return;
    event.stopPropagation(); // its keys are no answers
    if (event.key === "Escape") close();
  }
  const sheet = () =>
    h(
      "div.help-sheet",
      null,
      h("b", null, title),
      tick(t("Larger, spaced text"), Boolean(help.isLarge), (isLarge: boolean) => change({ isLarge })),
      tick(t("High contrast"), Boolean(help.isStark), (isStark: boolean) => change({ isStark })),
      tick(t("Read aloud"), Boolean(help.speaks), (speaks: boolean) => change({ speaks })),
      isMute && h("p.caution", null, t("This device has no voice of its own for that language.")),
      h(
        "label",
        null,
        also,
        select(also, help.second ?? "", languages, (second) => change({ second })),
      ),
      button(".primary", t("Close"), close),
    );
  const opening = { ref: opener, "aria-label": title, title, "aria-expanded": isOpen };
  return h(
    "div.reading",
    { onkeydown },
    button("", "Aa", () => setOpen(!isOpen), opening as object),
    isOpen && sheet(),
  );
}

export const readingHelp = (app: Host): VNode => createElement(Panel, { app }) as VNode;
