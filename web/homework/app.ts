// The homework page. It asks nothing of any server.

import type { ComponentChildren } from "preact";
import { h, patch, when } from "../dom.ts";
import { icon } from "../icons.js";
import { measure } from "../measured.ts";
import { pressOption } from "../options.js";
import { button, focusNext, languageSelect } from "../parts.js";
import { guardPresses } from "../presses.ts";
import type { PageHead, PageWording } from "../protocol.ts";
import { applyHelp, help } from "../reading/help.ts";
import { keep, kept } from "../storage.ts";
import { markLanguage, speak, t } from "../words.js";
import { finishing, overview, practice, test } from "./asking.ts";
import { door, resumed } from "./door.ts";
import { drill } from "./drill.ts";
import { packed } from "./go.ts";
import { forgetLastVisit, hasStorage, inBrowser, keepScreen, keptScreen } from "./keeping.ts";
import type { Page } from "./page.ts";
import { maps, part, picture } from "./parts.ts";
import { earlier, result } from "./result.ts";
import { findApi, inPlatform } from "./scorm.ts";

function firstLanguage({ id, lang, follows_browser, languages }: PageHead): string {
  const preferred = follows_browser ? navigator.languages.map((tag) => tag.split("-")[0]) : [];
  return (
    [kept<string>(`page ${id} language`), ...preferred].find((each) => each && each in languages) ?? lang
  );
}

/** The page holds each question in every language, so the second one is at hand. */
function glossary({ state, head }: Page): Record<string, string> {
  if (!head.languages[help.second ?? ""]) return state.glossary;
  const texts = ({ questions }: PageWording) =>
    questions.map(({ question, solution }) => [question.text, ...question.options, ...solution.answers]);
  const second = part<PageWording>(`wording ${help.second}`);
  const others = texts(second);
  const pairs = texts(state).flatMap((each, index) => each.map((text, at) => [text, others[index]?.[at]]));
  const translated = Object.fromEntries(pairs.filter(([text, other]) => other && other !== text));
  return { ...state.glossary, ...second.glossary, ...translated };
}

function top(page: Page): ComponentChildren {
  const { go, head, keeper, local } = page;
  const who = go && !keeper.name && local.scene !== "door" && local.scene !== "drill";
  return h(
    "header.phone-head",
    null,
    icon("globe"),
    h(
      "div",
      null,
      h("h1", null, h("bdi", null, local.scene === "door" ? "geoquiz" : head.title || t("Homework"))),
      who &&
        h(
          "p",
          null,
          h("bdi", null, go.name),
          button(".link", t("Not you?"), () => page.set({ scene: "door" })),
        ),
    ),
    languageSelect(page),
  );
}

function warnings(page: Page, isCutOff: boolean): ComponentChildren {
  const { isSafe, keeper, go } = page;
  const unsent = go?.finished
    ? t("The platform has not received your mark.")
    : t("The platform has not received your last answers.");
  return [
    isCutOff &&
      h(
        "p.caution",
        null,
        t(
          "The platform is not answering. Open this activity again, or go on and hand in the code at the end.",
        ),
      ),
    !isSafe &&
      !keeper.name &&
      h(
        "p.caution",
        null,
        t("This browser keeps nothing. Do not close or reload this page until you have handed in."),
      ),
    !isSafe &&
      keeper.name &&
      go &&
      h(
        "div.caution.row",
        null,
        h("p.grow", null, unsent),
        button("", t("Send again"), () => page.save(go)),
      ),
  ];
}

function content(page: Page): ComponentChildren {
  const { go, head, local } = page;
  if (local.scene === "drill") return drill(page);
  if (!go || local.scene === "door") return door(page);
  if (local.scene === "questions") return head.is_test ? test(page, go) : practice(page, go);
  if (local.scene === "finishing") return finishing(page, go);
  if (local.scene === "earlier") return earlier(page, go);
  return local.scene === "overview" ? overview(page, go) : result(page, go);
}

export function start(): void {
  const [root, head] = [document.querySelector("main") as HTMLElement, part<PageHead>("head")];
  const wording = (lang: string) => ({ ...part<PageWording>(`wording ${lang}`), languages: head.languages });
  const api = head.is_packaged ? findApi() : undefined;
  const platform = api && inPlatform(api, head.id, wording(head.lang).questions, head.is_test);
  const browser = inBrowser(head.id, head.is_test);
  const [keeper, guarded] = [platform || browser, guardPresses(root)];
  forgetLastVisit(head.id);
  let shown = "";

  function redraw(): void {
    const { scene, at, turn, explained } = page.local;
    speak(page.state);
    markLanguage(document.documentElement);
    applyHelp(root, glossary(page));
    const alert = h("div", { role: "alert" }, warnings(page, Boolean(api && !platform)));
    patch(
      root,
      h(
        "div.room.phone.homework",
        { class: when({ finding: scene === "drill" }) },
        top(page),
        alert,
        content(page),
      ),
    );
    const now = [scene, at, turn, !explained].join();
    if (now !== shown) root.firstElementChild?.scrollTo(0, 0);
    if (now !== shown || !root.contains(document.activeElement)) focusNext(root);
    shown = now;
  }

  /** Another window may have gone on with the same go. */
  function catchUp(): boolean {
    const stored = page.go && keeper.find(page.go.name);
    if (!stored || !page.go || packed(stored) === packed(page.go)) return false;
    page.go = stored;
    page.set({ ...resumed(stored, head.is_test), turn: page.local.turn + 1 });
    return true;
  }

  const page: Page = {
    ...{ head, keeper, picture, map: maps, go: keeper.find(), state: wording(firstLanguage(head)) },
    local: { scene: "door", at: 0, explained: null, turn: 0, retry: "", reviewed: null, copied: "" },
    isSafe: Boolean(platform) || hasStorage(),
    speak(lang) {
      keep(`page ${head.id} language`, lang);
      page.state = wording(lang);
      page.draw();
    },
    set(local) {
      Object.assign(page.local, local);
      page.draw();
    },
    save(go, local = {}) {
      if (go.name === page.go?.name && catchUp()) return;
      [page.go, page.isSafe] = [go, keeper.save(go)];
      // Some platforms will not speak again to a frame that was reloaded, which then goes on from this.
      if (platform) browser.save(go);
      page.set(local);
    },
    draw: () => guarded(redraw),
  };
  root.replaceChildren();
  measure(root);
  addEventListener("storage", catchUp);
  addEventListener(
    "keydown",
    (event) => event.ctrlKey || event.metaKey || event.altKey || pressOption({ root }, event),
  );
  // A phone may drop a hidden tab without a word, and an old one hides none before a reload.
  for (const type of ["pagehide", "visibilitychange"]) addEventListener(type, () => keepScreen(page));
  if (page.go) page.save(page.go, { ...resumed(page.go, head.is_test), ...keptScreen(page) });
  else page.set(keptScreen(page));
}
