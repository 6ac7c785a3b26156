// A pupil's phone. `view` is what the room has sent, and `local` this page's own.

import { h, patch } from "../dom.ts";
import { icon, marker } from "../icons.js";
import { measure } from "../measured.ts";
import { focusNext, iconButton, languageSelect } from "../parts.js";
import { guardPresses } from "../presses.ts";
import { applyHelp, help } from "../reading/help.ts";
import { markLanguage, speak, t } from "../words.js";
import { DOORS } from "./door.js";
import { openLine, randomHex } from "./line.ts";
import { phoneMaps } from "./maps.ts";
import { playing } from "./playing.js";

const TICK_MS = 200;
const HAMMERING_MS = 450;
const kept = {};

/** A browser may refuse to store anything, and the seat must then still outlive a dropped line. */
function keep(name, value) {
  try {
    if (value != null) localStorage.setItem(`geoquiz-${name}`, (kept[name] = value));
    return (kept[name] ??= localStorage.getItem(`geoquiz-${name}`));
  } catch {
    return kept[name] ?? (kept[name] = value);
  }
}

function head(app) {
  const { name, team, score } = app.view;
  return h("header.phone-head", { "data-seat": team?.place },
    team ? marker(team.place) : !name && icon("globe"),
    h("div", null,
      h("h1", null, h("bdi", null, name ?? "geoquiz")),
      (team || score) && h("p", null, [team?.name, team?.captain && t("Captain"), score].filter(Boolean).join(" · "))),
    languageSelect(app));
}

function makeApp(root) {
  let [scene, clock] = [null, { room: 0, here: 0 }];
  const guarded = guardPresses(root);
  const app = {
    root,
    view: {},
    local: {},
    state: JSON.parse(document.getElementById("words").textContent),
    picture: (key, size = "card") => `/${size}/${key}`,
    hello: () => ({ do: "hello", key: keep("key") ?? keep("key", randomHex(16)), code: keep("code") ?? "", lang: keep("lang") ?? app.state.lang, second: help.second }),
    nameAlso: () => app.line.send({ do: "speak", lang: app.state.lang, second: help.second }),
    set: (local) => (Object.assign(app.local, local), app.draw()),
    send: (request) => (app.line.send(request), app.set({ notice: null })),
    act: (kind, value = null) => app.send({ do: "act", kind, value, prompt: app.view.prompt }),
    knock: (code) => (keep("code", code), app.send(app.hello())),

    secondsLeft() {
      const passed = app.view.paused ? 0 : (performance.now() - clock.here) / 1000;
      return app.view.until == null ? null : Math.max(0, Math.ceil(app.view.until - clock.room - passed));
    },

    async speak(lang) {
      app.line.send({ do: "speak", lang: keep("lang", lang), second: help.second });
      Object.assign(app.state, await fetch(`/words/${lang}`).then((reply) => reply.json(), () => ({})));
      app.draw();
    },

    receive({ view, notice, clock: room }, isFirst) {
      clock = { room, here: performance.now() };
      app.view = { ...(isFirst ? {} : app.view), ...view };
      // A code that this phone remembers from another lesson is no mistake of its pupil's.
      const isStale = isFirst && app.view.stage === "code" && !app.local.hasKnocked;
      if (isStale) keep("code", "");
      if (notice || view?.ask || view?.stage) app.local.notice = isStale ? null : notice;
      app.set({ lost: false });
    },

    draw: () => guarded(app.redraw),

    redraw() {
      const { view, local } = app;
      speak(app.state);
      markLanguage(document.documentElement);
      applyHelp(root, view.glossary);
      local.seconds = app.secondsLeft();
      patch(root, [h("div.room.phone", null, head(app),
        h("div", { role: "alert" },
          local.lost && !["closed", "elsewhere", "full"].includes(view.stage) && h("p.caution", null, t("Connecting again… Stay on the class’s Wi-Fi.")),
          local.notice && h("div.notice", null, h("p", null, local.notice), iconButton("close", t("Close"), () => app.set({ notice: null })))),
        view.stage === "in" ? playing(app) : DOORS[view.stage ?? "dialling"](app))]);
      const now = [view.stage, view.ask?.poll, view.ask?.prompt, view.prompt, view.result?.poll, local.passed, local.bonus?.id].join();
      if (now !== scene) root.firstChild.scrollTop = 0;
      if (now !== scene || !root.contains(document.activeElement)) focusNext(root);
      scene = now;
    },
  };
  return app;
}

/** A pupil who hammers the buzzer must not hit the option that comes up under the finger. */
function guardTheBuzzer(root) {
  let tapped = -Infinity;
  root.addEventListener("click", (event) => {
    const isBuzzer = event.target.closest(".gq-buzzer");
    const isStray = !isBuzzer && event.timeStamp - tapped < HAMMERING_MS;
    if (isBuzzer || isStray) tapped = event.timeStamp;
    if (isStray) event.stopPropagation();
  }, true);
}

function readLink(app) {
  if (!location.hash) return false;
  keep("code", location.hash.slice(1, 40));
  history.replaceState(null, "", "/");
  return (app.local.hasKnocked = true);
}

export function start() {
  const app = makeApp(document.querySelector("main"));
  measure(app.root);
  readLink(app);
  addEventListener("hashchange", () => readLink(app) && app.line.dial());
  app.map = phoneMaps();
  app.line = openLine({
    hello: app.hello,
    onMessage: app.receive,
    onLoss: () => app.set({ lost: true }),
    mayDial: () => !["elsewhere", "full"].includes(app.view.stage),
  });
  if (app.hello().lang !== app.state.lang) app.speak(app.hello().lang);
  guardTheBuzzer(app.root);
  setInterval(() => app.secondsLeft() !== app.local.seconds && app.draw(), TICK_MS);
  app.draw();
}
