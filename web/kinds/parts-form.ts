// The editor's fields for matching, ordering and labelling.

import type { ComponentChildren } from "preact";
import { h } from "../dom.ts";
import { icon } from "../icons.js";
import type { Position } from "../map/lands.ts";
import { picker } from "../map/picker.ts";
import { button, iconButton } from "../parts.js";
import { MOST_OPTIONS, replaced, textField } from "../sets/fields.ts";
import { t } from "../words.js";
import { markedPicture, type Screen } from "./parts.ts";

const FIRST_ROWS = 3;

interface Part {
  text?: string;
  cue?: string;
  at?: Position | null;
  place?: string;
}

interface Draft {
  id: string;
  kind: string;
  picture?: string;
  parts?: Part[];
  extras?: string[];
  /** The label that the next click places. */
  marking?: number;
}

type Change = (fields: Partial<Draft>) => void;

function marks(app: Screen, { id, picture, marking = 0 }: Draft, parts: Part[], change: Change) {
  function put(at: Position): void {
    const placed = replaced(parts, marking, { ...parts[marking], at, place: "" });
    const waiting = placed.findIndex((part) => part.text && !part.at);
    change({ parts: placed, marking: waiting < 0 ? marking : waiting });
  }
  const slots = parts.map(({ at }, index) => ({ cue: String(index + 1), at: at ?? undefined }));
  if (!picture) {
    const pins = slots.flatMap(({ cue, at }, index) =>
      at ? { position: at, label: cue, hit: index === marking } : [],
    );
    return picker(app, `marks ${id}`, {
      pins,
      around: pins.map((pin) => pin.position),
      snaps: false,
      onpick: put,
    });
  }
  function onclick({ currentTarget, clientX, clientY }: MouseEvent): void {
    const { x, y, width, height } = (currentTarget as HTMLElement).getBoundingClientRect();
    put([within((100 * (clientX - x)) / width), within((100 * (clientY - y)) / height)]);
  }
  return markedPicture(app.picture(picture), t("The question’s picture"), slots, marking, onclick);
}

const within = (hundredths: number) => Math.round(10 * Math.max(0, Math.min(100, hundredths))) / 10;
const NUDGES: Record<string, Position> = {
  ArrowLeft: [-2, 0],
  ArrowRight: [2, 0],
  ArrowUp: [0, -2],
  ArrowDown: [0, 2],
};

export function partsForm(app: Screen, draft: Draft, change: Change): ComponentChildren {
  const { kind, marking = 0, picture } = draft;
  const parts: Part[] = draft.parts?.length ? draft.parts : Array.from({ length: FIRST_ROWS }, () => ({}));
  const extras = kind === "order" ? [] : (draft.extras ?? []);
  const isFull = parts.length + (draft.extras?.length ?? 0) >= MOST_OPTIONS;

  function row(part: Part, index: number) {
    const [number, edit] = [
      index + 1,
      (fields: Part) => change({ parts: replaced(parts, index, { ...part, ...fields }) }),
    ];
    const choose = () => change({ marking: index });
    function nudge(event: KeyboardEvent): void {
      const [step, [x, y]] = [NUDGES[event.key], part.at ?? [50, 50]];
      if (!step || !picture) return;
      event.preventDefault();
      edit({ at: [within(x + step[0]), within(y + step[1])] });
    }
    const mover = {
      "aria-pressed": index === marking,
      "aria-label": t("Place label {number}", { number }),
      onkeydown: nudge,
    };
    const raised = () =>
      change({ parts: replaced(replaced(parts, index), index - 1, part, ...parts.slice(index - 1, index)) });
    return h(
      "li",
      null,
      kind === "label" && button(".round", String(number), choose, mover as object),
      kind === "match" &&
        textField(t("Left side {number}", { number }), part.cue, (cue) => edit({ cue, place: "" })),
      textField(
        t("Answer {number}", { number }),
        part.text,
        (text) => edit({ text, place: "" }),
        kind === "label" ? { onfocus: choose } : {},
      ),
      kind === "order" && iconButton("up", t("Move up"), raised, { disabled: !index }),
      iconButton(
        "close",
        t("Remove line {number}", { number }),
        () => change({ parts: replaced(parts, index), marking: 0 }),
        {},
      ),
    );
  }

  const extraRow = (text: string, index: number) =>
    h(
      "li",
      null,
      h("span.sign", { "data-outcome": "wrong", "aria-hidden": true }, icon("wrong")),
      textField(t("Wrong answer {number}", { number: index + 1 }), text, (typed) =>
        change({ extras: replaced(extras, index, typed) }),
      ),
      iconButton(
        "close",
        t("Remove option {number}", { number: index + 1 }),
        () => change({ extras: replaced(extras, index) }),
        {},
      ),
    );
  const adding = (label: string, fields: Partial<Draft>) =>
    button(".link", label, () => change(fields), { icon: "plus", disabled: isFull } as object);
  const help = {
    match: t("Write the pairs. The answers are shuffled for pupils."),
    order: t("Write them in the right order. They are shuffled for pupils."),
  }[kind];
  return h(
    "div.parts-form",
    { key: kind },
    h(
      "div",
      null,
      h("p.quiet", null, help ?? t("Write a label, then click where it belongs.")),
      h("ul.option-fields", null, parts.map(row), extras.map(extraRow)),
      h(
        "div.row",
        null,
        adding(t("Add a line"), { parts: [...parts, {}], marking: parts.length }),
        kind !== "order" && adding(t("Add a wrong answer"), { extras: [...extras, ""] }),
      ),
    ),
    kind === "label" && marks(app, draft, parts, change),
  );
}
