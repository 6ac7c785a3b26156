// FlagPicker: the board's cards, in rows.

import { followArrow } from "../arrows.js";
import { h } from "../dom.ts";
import { flagCard } from "../flags/flag-card.ts";
import type { PickerFlag } from "../protocol.ts";
import { t } from "../words.js";
import type { Component } from "./model.ts";
import { Part } from "./part.ts";

function content(part: Part) {
  const { model } = part;
  const [picked, turn] = [model.get<number>("_picked"), model.get<number>("_turn")];
  const card = ({ url, alt, name }: PickerFlag, index: number) =>
    h(
      "div.named-card",
      { key: `${turn} ${index}` },
      flagCard(url, name || alt, () => part.send({ do: "pick", turn, index }), {
        disabled: model.get("disabled"),
        "aria-pressed": index === picked,
        "data-slot": index,
        // One stop for Tab, however many flags there are. Arrows move among them.
        tabindex: index === Math.max(0, picked) ? 0 : -1,
      }),
      name && h("span", { "aria-hidden": true }, name),
    );
  const cards = model.get<PickerFlag[]>("_cards").map(card);
  return h("div.flag-picker", { role: "group", "aria-label": t("Flags") }, cards);
}

export const flagPicker: Component = (model, root, signal) =>
  new Part(model, root, signal, {
    content,
    traits: ["_cards", "_picked", "_turn", "disabled"],
    onKey: (part, event) => followArrow(part, event, "button[data-slot]:enabled"),
  }).update();
