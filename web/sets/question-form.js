// The form for one of the teacher's own questions.

import { h } from "../dom.ts";
import { button, fileButton, iconButton, segments, tick } from "../parts.js";
import { partsForm } from "../kinds/parts-form.ts";
import { formSelect, select } from "../select.ts";
import { picker } from "../map/picker.ts";
import { number, t } from "../words.js";
import { LONGEST_TEXT, MOST_OPTIONS, replaced, textField } from "./fields.ts";

const RADII = [10, 25, 50, 100, 150, 200, 300, 400, 500, 750, 1000, 2000];
const WIDEST_PICTURE = 1400;

function options(app, question, change) {
  const { kind, options: texts = [], right = [] } = question;
  const mark = (place, on) => change({ right: kind === "single_choice" ? [place] : on ? [...right, place] : right.filter((other) => other !== place) });
  const remove = (place) => change({
    options: texts.filter((_, at) => at !== place), right: right.filter((at) => at !== place).map((at) => at - (at > place)),
  });
  return [
    h("p.quiet", null, app.state.is_shuffled ? t("Write the options, and mark what is right. They are shuffled for pupils.") : t("Write the options, and mark what is right. They keep this order.")),
    h("ul.option-fields", null, texts.map((text, place) => h("li", null,
      h("input", {
        type: kind === "single_choice" && right.length < 2 ? "radio" : "checkbox", name: "gq-right", checked: right.includes(place),
        "aria-label": t("Option {number} is right", { number: place + 1 }), onchange: (event) => mark(place, event.target.checked),
      }),
      textField(t("Option {number}", { number: place + 1 }), text, (typed) => change({ options: replaced(texts, place, typed) })),
      iconButton("close", t("Remove option {number}", { number: place + 1 }), () => remove(place))))),
    h("div.row", null, button(".link", t("Add an option"), () => change({ options: [...texts, ""] }), { icon: "plus", disabled: texts.length >= MOST_OPTIONS }),
      tick(t("Keep this order"), Boolean(question.keeps_order), (keeps_order) => change({ keeps_order }))),
  ];
}

function accepted(question, change) {
  const texts = question.accepted?.length ? question.accepted : [""];
  return [
    h("ul.option-fields", null, texts.map((text, place) => h("li", null,
      textField(t("Accepted answer {number}", { number: place + 1 }), text, (typed) => change({ accepted: replaced(texts, place, typed) }))))),
    h("div.row", null, button(".link", t("Accept another answer"), () => change({ accepted: [...texts, ""] }), { icon: "plus" }),
      tick(t("Capitals and spelling must be exact"), Boolean(question.exact), (exact) => change({ exact }))),
    question.refused?.length > 0 && h("div.row", null, h("p.quiet", null, t("Marked wrong: {answers}", { answers: question.refused.map(([text]) => text).join(" · ") })),
      button(".link", t("Remove"), () => change({ refused: [] }))),
  ];
}

function numberField(label, value, ontext) {
  return h("label.inline", null, h("span", null, label),
    h("input.field.medium", { maxlength: 80, mounted: (input) => (input.value = value), oninput: (event) => ontext(event.target.value) }));
}

/** The kernel reads what is typed, and says what it made of it. */
function numeric(app, question, change) {
  const { written = ["", ""], understood, trouble } = app.state.numbers ?? {};
  const texts = question.written ?? written;
  const others = question.numbers?.slice(1) ?? [];
  const write = (side) => (text) => change({ written: replaced(question.written ?? written, side, text) });
  return h("div.row", { key: "numeric" },
    numberField(t("Right answer"), texts[0], write(0)), numberField(t("Give or take"), texts[1], write(1)),
    h("p", { role: "status", class: trouble ? "gq-caution" : "gq-quiet" }, trouble || understood),
    others.length > 0 && button(".link", `${t("Also right:")} ${others.map(([other]) => other).join(", ")} ✕`, () => change({ numbers: question.numbers.slice(0, 1) })));
}

function locate(app, question, change) {
  const { point, place: country, radius_km = 300 } = question;
  const isPoint = question.aim ? question.aim === "point" : Boolean(point);
  const isKnown = (code) => app.state.country_names.some(([known]) => known === code);
  return [
    h("div.row", { key: "locate" },
      segments("aim", t("Find on the map"), isPoint, [[false, t("A country")], [true, t("A point")]], (on) => change({ aim: on ? "point" : "country", point: null })),
      isPoint && formSelect(t("Radius (km)"), String(radius_km), [...new Set([...RADII, radius_km])].sort((a, b) => a - b).map((km) => [String(km), `${number(km)} km`]), (km) => change({ radius_km: Number(km) })),
      h("p.quiet", null, t("Click it on the map."))),
    picker(app, "answer", {
      around: point ? [point] : [], snaps: !isPoint, lit: !isPoint && country ? [country] : [], pins: point ? [{ position: point, radius_km, right: true }] : [],
      onpick: (position, code) => (isPoint ? change({ point: position }) : isKnown(code) && change({ place: code })),
    }),
  ];
}

function answers(app, question, change) {
  if (question.kind === "true_false") {
    return segments("truth", t("Right answer"), question.right?.[0], [[0, t("True")], [1, t("False")]], (side) => change({ options: ["True", "False"], right: [side] }));
  }
  if (question.kind === "locate") return locate(app, question, change);
  if (question.kind === "numeric") return numeric(app, question, change);
  if (["match", "order", "label"].includes(question.kind)) return partsForm(app, question, change);
  return question.kind === "short_answer" ? accepted(question, change) : options(app, question, change);
}

/** A phone's photo is many megabytes, and a projector shows a fraction of it. */
async function shrunk(file) {
  const image = file.size > 300_000 && (await createImageBitmap(file).catch(() => null));
  if (!image) return file;
  const scale = Math.min(1, WIDEST_PICTURE / Math.max(image.width, image.height));
  const canvas = Object.assign(document.createElement("canvas"), { width: image.width * scale, height: image.height * scale });
  const pen = Object.assign(canvas.getContext("2d"), { fillStyle: "#fff" });
  pen.fillRect(0, 0, canvas.width, canvas.height);
  pen.drawImage(image, 0, 0, canvas.width, canvas.height);
  return new Promise((resolve) => canvas.toBlob(resolve, "image/jpeg", 0.85));
}

function asKind(question, kind) {
  // True and false have options of their own, so the written ones wait aside for a change back.
  if (kind === "true_false") return { kind, aside: { options: question.options, right: question.right }, options: ["True", "False"], right: [] };
  const kept = question.kind === "true_false" ? { options: ["", "", "", ""], right: [], ...question.aside } : {};
  return { kind, ...kept, options: kept.options ?? (question.options?.length ? question.options : ["", "", "", ""]), right: kept.right ?? question.right ?? [] };
}

export function questionForm(app, question, change) {
  const { kinds, country_names, doubts } = app.state;
  return [
    h("div.row.prompt-row", null,
      h("textarea.field", {
        rows: 2, "aria-label": t("Question"), placeholder: t("Question"), value: question.prompt ?? "", maxlength: LONGEST_TEXT,
        "data-focus": question.prompt ? null : 3, oninput: (event) => change({ prompt: event.target.value }),
      }),
      question.picture && h("img.thumbnail", { src: app.picture(question.picture), alt: t("The question’s picture") })),
    h("div.row", null,
      select(t("Kind"), question.kind, Object.entries(kinds), (kind) => change(asKind(question, kind))),
      formSelect(t("Country"), question.place ?? "", [["", t("About no country")], ...country_names], (place) => change({ place })),
      question.picture
        ? button("", t("Remove the picture"), () => app.send({ do: "no_picture" }))
        : fileButton(app, "", t("Add a picture"), { do: "picture" }, { accept: "image/*" }, shrunk)),
    answers(app, question, change),
    textField(t("Explanation, shown after the answer"), question.explanation ?? "", (explanation) => change({ explanation })),
    h("div", { role: "status" }, doubts.map((doubt) => h("p.caution", null, doubt))),
  ];
}
