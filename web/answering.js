// Every way to answer a question, and how its right answer is then shown.

import { h, when } from "./dom.ts";
import { icon } from "./icons.js";
import { placing, solvedParts } from "./kinds/parts.ts";
import { unplaced } from "./kinds/placing.ts";
import { LETTERS, optionButtons } from "./options.js";
import { button } from "./parts.js";
import { picker } from "./map/picker.ts";
import { gloss } from "./reading/help.ts";
import { readAloud } from "./reading/voice.ts";
import { directionOf, t } from "./words.js";

const LONGEST_ANSWER = 100;

/** What has been ticked or pointed at, and not yet sent. */
function pending(app, key) {
  if (app.local.pending?.key !== key) app.local.pending = { key, ticked: [], point: null, text: "" };
  return app.local.pending;
}

export function sign(outcome) {
  const label = { right: t("Right"), wrong: t("Wrong"), retry: t("One more try") }[outcome];
  return h("span.sign", { "data-outcome": outcome, role: "img", "aria-label": label }, icon(outcome));
}

function typing(app, key, asked, send) {
  const chosen = pending(app, key);
  function onsubmit(event) {
    event.preventDefault();
    const text = event.target.elements.answer.value.trim();
    if (text) send({ type: "written", text });
  }
  return h("form.typing", { key, onsubmit },
    h("input.field", {
      name: "answer", dir: "auto", "aria-label": asked.text || t("Answer"), maxlength: LONGEST_ANSWER, "data-focus": 2,
      value: chosen.text, oninput: (event) => (chosen.text = event.target.value),
      autocomplete: "off", autocorrect: "off", autocapitalize: "words", spellcheck: "false",
    }),
    h("button.button.primary.large", { type: "submit" }, t("Answer")));
}

function several(app, key, asked, send) {
  const chosen = pending(app, key);
  function toggle(place) {
    chosen.ticked = chosen.ticked.includes(place) ? chosen.ticked.filter((other) => other !== place) : [...chosen.ticked, place];
    app.draw();
  }
  return [
    optionButtons(asked.options, toggle, [], chosen.ticked, asked.left_out),
    h("div.row", null, h("p.quiet", null, t("Tick every right answer.")),
      button(".primary", t("Answer"), () => send({ type: "picked", options: chosen.ticked }), { disabled: !chosen.ticked.length })),
  ];
}

function pointing(app, key, asked, send) {
  const chosen = pending(app, key);
  return h("div.pointing.with-here", null,
    picker(app, key, { map: asked.map, frame: asked.frame, snaps: asked.of_country, closesIn: true, onpick: (point) => ((chosen.point = point), app.draw()), pins: chosen.point ? [{ position: chosen.point }] : [] }),
    button(".primary.here", t("It is here"), () => send({ type: "pointed", lat: chosen.point[0], lon: chosen.point[1] }), { disabled: !chosen.point }));
}

/** `key` names the question, and `send` takes the response. */
export function answerWith(app, key, asked, send) {
  return [readAloud(key, asked), controls(app, key, asked, send)];
}

function controls(app, key, asked, send) {
  if (asked.mode === "options") return optionButtons(asked.options, (place) => send({ type: "picked", options: [place] }), asked.struck, null, asked.left_out);
  if (asked.mode === "parts") return placing(app, key, asked, (pending(app, key).placing ??= unplaced(asked.slots.length)), send);
  if (asked.mode === "several") return several(app, key, asked, send);
  return asked.mode === "map" ? pointing(app, key, asked, send) : typing(app, key, asked, send);
}

export function solved(app, key, asked, solution, tried) {
  const { answers, right, place } = solution;
  const picked = tried?.answer ? tried.answer.split(" ").map(Number) : [];
  if (asked.mode === "parts") {
    return solvedParts(app, key, asked, solution, (at, answer) => picked.length > 0 &&
      (asked.options[picked[at]] === answer ? sign("right") : [h("s", null, asked.options[picked[at]]), sign("wrong")]));
  }
  if (place) {
    const pins = [{ position: place.point, radius_km: place.radius_km, right: true }];
    const pointed = picked.length ? [{ position: picked }] : [];
    const shown = [...pins, ...pointed];
    return h("div.pointing", null, picker(app, `${key} solved`, { lit: place.code ? [place.code] : [], pins: shown, map: asked.map, frame: asked.frame, around: shown.map((pin) => pin.position) }));
  }
  if (!asked.options.length) return h("p.revealed", null, h("bdi", null, answers.join(" · ")), gloss(...answers));
  return h("ul.options", null, asked.options.map((label, at) => (right.includes(at) || !asked.left_out?.includes(at)) &&
    h("li.option", { class: when({ correct: right.includes(at), struck: !right.includes(at) && picked.includes(at), faded: !right.includes(at) }) },
      right.includes(at) ? sign("right") : picked.includes(at) ? sign("wrong") : h("kbd", { "aria-hidden": true }, LETTERS[at]), h("span", null, h("bdi", null, label), gloss(label)))));
}

/** `right` is null for an answer that counts neither way. */
export function triedLine({ right, message }, said) {
  return h("p.verdict", null, right != null && sign(right ? "right" : "wrong"), h("b", { dir: "auto" }, said || (right ? t("Right") : t("Wrong"))), message);
}

/** Some parts may have earned a mark, so their count stands in place of "Wrong". */
export function partly({ right, message }) {
  return !right && message && [{ right: null }, message];
}

export function prompt({ text, lang }) {
  return h("h2", { tabindex: -1, "data-focus": 1, lang, dir: directionOf(text) }, text || t("Question"), gloss(text));
}

/** A question's picture and text, above whatever is done with it. */
export function sheet(app, question, ...below) {
  const isLabelled = Boolean(question.slots?.[0].at);
  const long = question.text.length > 130 || (!question.slots && (question.options.join("").length > 160 || question.options.length > 6));
  const shown = !question.slots && (question.lit || question.pin) && h("div.pointing.shown", null, picker(app, `${question.lit} ${question.pin}`, {
    map: question.map, frame: question.frame, lit: question.lit, isRinged: true, pins: question.pin ? [{ position: question.pin }] : [],
  }));
  return h("div.sheet-of-question", { class: when({ long, mapped: question.mode === "map" || isLabelled }) },
    question.image && !isLabelled && h("img.illustration", { key: question.image.picture, src: app.picture(question.image.picture), alt: question.image.alt }),
    shown, h("div.asked", null, prompt(question), below));
}

/** A question as a pupil sees it, before and after the answer. */
export function questionSheet(app, key, { question, solution, tried }, send) {
  return sheet(app, question,
    solution ? solved(app, key, question, solution, tried) : answerWith(app, key, question, send),
    h("div", { role: "status" },
      tried && triedLine(...(question.slots && partly(tried)) || [tried, tried.answer === "" ? t("I don’t know") : question.mode === "typed" && tried.answer]),
      solution?.explanation && h("p.explanation", { dir: directionOf(solution.explanation) }, solution.explanation)));
}
