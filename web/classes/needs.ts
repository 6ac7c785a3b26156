// What the teacher notes for one pupil. The list keeps it folded away, as it may be on the projector.

import type { VNode } from "preact";
import { h } from "../dom.ts";
import { t } from "../words.js";

interface Member {
  id: number;
  name: string;
  needs: string[];
}

const labels = (): Record<string, string> => ({
  time: t("20 extra seconds for each question"),
  options: t("Fewer options"),
  spelling: t("Leniency in spelling"),
});

/** It stays folded until it is asked for. */
export function whoHasNeeds(members: Member[]): VNode {
  const line = ({ id, name, needs: given }: Member) =>
    given.length > 0 &&
    h(
      "li",
      { key: id },
      h("b", null, h("bdi", null, name)),
      " ",
      given.map((need) => labels()[need]).join(" · "),
    );
  return h(
    "details",
    null,
    h("summary", null, t("Help on phones")),
    h("p.quiet", null, t("To give a pupil more time or other help, press the pencil beside their name.")),
    h("ul", null, members.map(line)),
  );
}

export function needs(member: Member): VNode {
  const box = ([name, label]: [string, string]) =>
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
    Object.entries(labels()).map(box),
    h(
      "p.quiet",
      null,
      t("It applies when they join a room under this name, and the room never shows who has it."),
    ),
  );
}
