// The mark, the way to hand it in, and every question with its answer.

import type { ComponentChildren, VNode } from "preact";
import { questionSheet, sign } from "../answering.js";
import { h } from "../dom.ts";
import { download } from "../download.ts";
import { star } from "../icons.js";
import { button } from "../parts.js";
import { t, tn } from "../words.js";
import { testOrder } from "./asking.ts";
import { codeOf } from "./code.ts";
import { type Go, newGo, total } from "./go.ts";
import { marked, type Page, usualOrder, wordedAt } from "./page.ts";

/** Every go's, so that the teacher can count the first or the best. */
const codesOf = (page: Page, go: Go) => [...go.earlier, codeOf(go, page.head.lang)];

function copy(page: Page, text: string): void {
  const box = document.querySelector("textarea");
  box?.select();
  // A platform's frame, or a site with no certificate, has only the older way.
  const written = document.execCommand("copy") ? Promise.resolve() : navigator.clipboard?.writeText(text);
  written?.then(() => page.set({ copied: text }), Boolean);
}

function handingIn(page: Page, go: Go): ComponentChildren {
  const codes = !go.isTrimmed && codeBox(page, go, codesOf(page, go));
  if (page.keeper.isPreview) return h("p.caution", null, t("The platform gives no mark for this visit."));
  if (!page.keeper.name || !page.isSafe) return codes;
  return [
    h("p.verdict", { role: "status" }, sign("right"), t("Your mark has been sent. You can close this page.")),
    codes &&
      h(
        "details.folded-code",
        null,
        h("summary", null, t("If your teacher asks for a code")),
        h("div", null, codes),
      ),
  ];
}

export function earlier(page: Page, go: Go): VNode {
  const back = button(".link", t("Back"), () => page.set({ scene: "questions" }));
  return h(
    "div.paper",
    { key: "earlier" },
    h("h2", { tabindex: -1, "data-focus": 1 }, t("My last code")),
    codeBox(page, go, go.earlier),
    back,
  );
}

function codeBox(page: Page, go: Go, codes: string[]): ComponentChildren {
  const text = [go.name, ...codes].join("\n");
  const name = `${go.name} - ${page.head.title || "geoquiz"}`.replace(/[\\/:*?\x22<>|]/g, " ");
  const onfocus = ({ target }: Event) => (target as HTMLTextAreaElement).select();
  return [
    h("h3", null, t("Hand it in")),
    h(
      "p",
      null,
      t("To give your teacher your mark, paste this code into a message or a form, or send the file."),
    ),
    h("textarea.field.result-code", {
      readonly: true,
      rows: 5,
      value: text,
      "aria-label": t("Your code"),
      onfocus,
    }),
    h(
      "div.row.stretch",
      null,
      button(".primary", page.local.copied === text ? t("Copied") : t("Copy the code"), () =>
        copy(page, text),
      ),
      button("", t("Save the result file"), () => download(`${name}.txt`, `${page.head.title}\n${text}\n`)),
    ),
  ];
}

function reviewed(page: Page, go: Go, index: number): VNode {
  const [worded, response] = [wordedAt(page, index), go.responses[index] ?? ""];
  const [isOpen, isRight] = [page.local.reviewed === index, go.scores[index] === 1];
  const { text, image } = worded.question;
  const shown = () => ({
    ...marked(page, index, response, usualOrder(worded)),
    ...(response ? {} : { tried: null }),
  });
  return h(
    "li",
    null,
    h(
      "button.reviewed",
      {
        type: "button",
        "aria-expanded": isOpen,
        onclick: () => page.set({ reviewed: isOpen ? null : index }),
      },
      sign(isRight ? "right" : "wrong"),
      h("span", null, text || image?.alt, h("b", null, worded.solution.answers.join(" · "))),
    ),
    isOpen && !response && !go.isTrimmed && h("p.quiet", null, t("You gave no answer.")),
    isOpen && questionSheet(page, `review ${index}`, shown(), null),
  );
}

function more(page: Page, go: Go): ComponentChildren {
  const { sender, attempt, owed, name, homework, responses } = go;
  const again = { ...newGo(homework, name, responses.length), sender, attempt: attempt + 1 };
  const missed = tn("Try the {n} missed again", "Try the {n} missed again", owed.length);
  return h(
    "div.row.stretch",
    null,
    owed.length > 0 && button("", missed, () => page.set({ scene: "questions" })),
    page.head.drill_size > 0 && button("", t("Find them all"), () => page.set({ scene: "drill" })),
    // A platform has its own rule about further attempts.
    !page.keeper.name &&
      button("", t("Start again"), () =>
        page.save({ ...again, earlier: codesOf(page, go) }, { scene: "questions" }),
      ),
  );
}

export function result(page: Page, go: Go): ComponentChildren {
  const mark = t("{score} out of {count}", { score: Number(total(go).toFixed(2)), count: go.scores.length });
  const order = page.head.is_test ? testOrder(go) : go.scores.map((_, index) => index);
  return [
    h(
      "div.paper",
      { key: "result" },
      h("h2.mark", { tabindex: -1, "data-focus": 1 }, star(), mark),
      !page.head.is_test && h("p.quiet.centred", null, t("Your first answer to each question counts.")),
      handingIn(page, go),
    ),
    !page.head.is_test && more(page, go),
    h(
      "div.paper",
      { key: "review" },
      h("h2", null, t("The answers")),
      h(
        "ol",
        null,
        order.map((index) => reviewed(page, go, index)),
      ),
    ),
  ];
}
