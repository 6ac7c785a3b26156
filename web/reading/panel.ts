// The "Aa" button beside the list of languages, and the choices under it.

import type { VNode } from "preact";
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

function close({ target }: Event): void {
  const panel = (target as Element).closest("details");
  panel?.removeAttribute("open");
  panel?.querySelector("summary")?.focus();
}

export function readingHelp(app: Host): VNode {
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
  return h(
    "details.help",
    // Its keys are not answers.
    {
      onkeydown: (event: KeyboardEvent) => (event.key === "Escape" ? close(event) : event.stopPropagation()),
    },
    h("summary.button", { "aria-label": title, title }, "Aa"),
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
      button(".primary", t("Close"), null, { onclick: close } as object),
    ),
  );
}
