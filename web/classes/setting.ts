// Setting homework for one class or several, and the files in which it goes out.

import type { ComponentChildren, VNode } from "preact";
import { dialog } from "../dialog.ts";
import { h } from "../dom.ts";
import { button, segments, tick } from "../parts.js";
import { type Screen, typed } from "../screen.ts";
import { formSelect } from "../select.ts";
import { chosenSet, setSelect } from "../sets/choosing.js";
import { type ListedSet, levelSelect, questionsAt, USUAL_LEVEL } from "../sets/levels.ts";
import { t, tn } from "../words.js";

const COUNTS = [5, 10, 15, 20, 30, 50, 100];

interface Form {
  set: string;
  level: string;
  count: number;
  title: string;
  due: string;
  mode: string;
  classes: number[];
}

interface State {
  sets: { own: ListedSet[] };
  classes: { id: number; name: string }[];
  /** The class whose page this is. It always gets the homework. */
  class_id?: number;
  assignment: { key: string; due: string; mode: string };
}

export type Setting = Screen<State, { homework: Form; notice: string }> & {
  closeAndSend(request: object): void;
};

export function modeChoice(mode: string, onpick: (mode: string) => void): ComponentChildren {
  const modes = [
    ["practice", t("Practice")],
    ["test", t("Test")],
  ];
  return [
    h("div.row", null, segments("mode", t("Practice or test"), mode, modes, onpick)),
    h(
      "p.quiet",
      null,
      mode === "test"
        ? t(
            "Each pupil has their own order, and sees no answer until the end. A determined pupil can find the answers in the file.",
          )
        : t("Each answer is shown at once, and misses come back. The first answers give the mark."),
    ),
  ];
}

export function pageButtons(give: (format: string) => void): VNode {
  const way = (format: string, label: string, note: string) =>
    button(".choice", [h("b", null, label), h("small", null, note)], () => give(format), {
      icon: "download",
    } as object);
  return h(
    "div.page-buttons",
    null,
    way("page", t("Web page"), t("One file. Pupils hand in a code. An iPhone needs it on a website.")),
    way(
      "scorm",
      t("SCORM package"),
      t(
        "For Moodle, Canvas and the like, where the mark arrives by itself. For a test, allow one attempt there.",
      ),
    ),
  );
}

/** While a year is being typed, the field passes through 0002 and 0020. */
function dueField(key: string, day: string, onpick: (day: string) => void): VNode {
  const onchange = (event: Event) => (!typed(event) || typed(event) > "2000") && onpick(typed(event));
  const mounted = (field: HTMLInputElement) => Object.assign(field, { value: day });
  return h(
    "label.inline",
    null,
    h("span", null, t("Due on")),
    h("input.field", { type: "date", max: "2099-12-31", key, onchange, mounted }),
  );
}

export function pagesOut(app: Setting): ComponentChildren {
  const { key, due, mode } = app.state.assignment;
  return [
    h(
      "div.row",
      null,
      h("b.grow", null, mode === "test" ? t("Test") : t("Practice")),
      dueField(key, due, (day) => app.send({ do: "due", due: day })),
    ),
    pageButtons((format) => app.send({ do: "homework_file", format })),
  ];
}

function classTicks(app: Setting, form: Form, change: (fields: Partial<Form>) => void): ComponentChildren {
  const others = app.state.classes.filter(({ id }) => id !== app.state.class_id);
  const toggle = (id: number) => (isOn: boolean) =>
    change({ classes: [...form.classes.filter((each) => each !== id), ...(isOn ? [id] : [])] });
  return (
    others.length > 0 &&
    h(
      "fieldset.ticked-classes",
      null,
      h("legend", null, app.state.class_id ? t("Also for these classes") : t("For these classes")),
      others.map(({ id, name }) => tick(name, form.classes.includes(id), toggle(id))),
    )
  );
}

/** Returns the dialog. With `frozen`, it is for all the questions of that set. */
export function setting(frozen?: string): (app: Setting) => VNode {
  const form: Form = {
    set: frozen ?? "",
    level: USUAL_LEVEL,
    count: 0,
    title: "",
    due: "",
    mode: "practice",
    classes: [],
  };
  return (app) => {
    form.set ||= app.state.sets.own.find((set) => set.questions)?.id ?? "europe";
    const change = (fields: Partial<Form>) => Object.assign(form, fields) && app.draw();
    const chosen: ListedSet & { frozen?: number } = chosenSet(app, form);
    const all = Math.min(100, questionsAt(chosen, form.level) || 1);
    const counts = [...COUNTS.filter((n) => n < all), all];
    const wanted = form.count || (frozen || chosen?.frozen ? all : 20);
    const count = counts.includes(wanted) ? wanted : all;
    const sizes = counts.map((n): [number, string] => [n, tn("{n} question", "{n} questions", n)]);
    const hasClass = Boolean(app.state.class_id || form.classes.length);
    const title = { value: form.title, maxlength: 75, placeholder: chosen?.title };
    const request = { do: "set_homework", ...form, set_level: form.level, count };
    return dialog(
      app,
      "",
      t("Set homework"),
      !frozen && [
        h(
          "label.labelled",
          null,
          t("Question set"),
          setSelect(app, form.set, (set: string) => change({ set, count: 0 })),
        ),
        levelSelect(chosen, form.level, (level) => change({ level })),
        formSelect(t("How many questions"), count, sizes, (n) => change({ count: Number(n) })),
      ],
      h(
        "label.labelled",
        null,
        t("Title"),
        h("input.field", { ...title, oninput: (event: Event) => change({ title: typed(event) }) }),
      ),
      modeChoice(form.mode, (mode) => change({ mode })),
      dueField("due", form.due, (due) => change({ due })),
      new Date(`${form.due}T23:59:59`) < new Date() &&
        h("p.caution", null, t("That day has passed, so the work will count as late.")),
      classTicks(app, form, change),
      !app.state.classes.length &&
        h(
          "p.caution",
          null,
          t("Make a class first, under Classes and marks. Or export a web page, which needs none."),
        ),
      h(
        "div.row",
        null,
        button(".primary", t("Set it"), () => app.closeAndSend(request), { disabled: !hasClass } as object),
      ),
    );
  };
}
