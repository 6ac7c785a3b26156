// What the teacher notes for one pupil. The list itself does not show it, as it may be on the projector.

import type { VNode } from "preact";
import { h } from "../dom.ts";
import { t } from "../words.js";

export function needs(member: { needs: string[] }): VNode {
  const box = (name: string, label: string) =>
    h(
      "label.tick",
      null,
      h("input", { type: "checkbox", name, defaultChecked: member.needs.includes(name) }),
      h("span", null, label),
    );
  return h(
    "fieldset.needs",
    null,
    h("legend", null, t("Help on phones")),
    box("time", t("More time: 20 seconds for each question")),
    box("options", t("Fewer options")),
    box("spelling", t("Leniency in spelling")),
    h("p.quiet", null, t("It applies when they join a room under this name, and shows to nobody else.")),
  );
}
